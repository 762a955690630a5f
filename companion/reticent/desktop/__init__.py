"""The companion as a desktop program: tray, window, start at login and logs."""
