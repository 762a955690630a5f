#!/bin/sh
exec "$(dirname -- "$0")/reticent" menu-entry remove
