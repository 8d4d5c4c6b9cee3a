#!/bin/sh
set -eu
find "$1" -name "*.log" -mtime +7 -delete
