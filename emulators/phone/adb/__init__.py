"""Both ends of adb: the built-in phone as a device, and the driver of a real one."""
