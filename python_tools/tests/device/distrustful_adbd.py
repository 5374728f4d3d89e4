"""A phone on 127.0.0.1:PORT whose owner never accepts the USB debugging dialog."""

import socketserver
import sys

from adb_shell.adb_message import AdbMessage, unpack
from adb_shell.constants import AUTH, AUTH_RSAPUBLICKEY, AUTH_TOKEN, MESSAGE_SIZE


class Phone(socketserver.StreamRequestHandler):
    def handle(self):
        while header := self.rfile.read(MESSAGE_SIZE):
            _, kind, _, length, _ = unpack(header)
            self.rfile.read(length)
            if kind != AUTH_RSAPUBLICKEY:
                challenge = AdbMessage(AUTH, AUTH_TOKEN, 0, bytes(20))
                self.wfile.write(challenge.pack() + challenge.data)


socketserver.ThreadingTCPServer.allow_reuse_address = True
socketserver.ThreadingTCPServer(("127.0.0.1", int(sys.argv[1])), Phone).serve_forever()
