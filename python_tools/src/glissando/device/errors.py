"""What can go wrong with a device. Each message says what to do about it."""

from glissando.errors import GlissandoError


class DeviceError(GlissandoError):
    pass


class NoDeviceError(DeviceError):
    pass


class UnauthorisedError(DeviceError):
    def __init__(self, name: str) -> None:
        super().__init__(
            f"{name} has not authorised this computer. Unlock it, accept"
            ' "Allow USB debugging?" on its screen, and try again.'
        )


class LockedError(DeviceError):
    def __init__(self, name: str) -> None:
        super().__init__(f"the screen of {name} is locked. Unlock it and try again.")


class ConnectionLostError(DeviceError):
    def __init__(self, name: str) -> None:
        super().__init__(f"the connection to {name} was lost. Check its cable, or its network.")
