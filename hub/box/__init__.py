"""The machine under the hub, where the hub may run it: its Wi-Fi and its power."""
