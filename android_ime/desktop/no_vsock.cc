// Preloaded into the simulator's adbd. That is a shell without a password, and it also listens on
// vsock, which a network namespace does not confine.
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved
extern "C" int socket(int family, int type, int protocol) noexcept {
  if (family != AF_VSOCK) return static_cast<int>(syscall(SYS_socket, family, type, protocol));
  errno = EPERM;
  return -1;
}
