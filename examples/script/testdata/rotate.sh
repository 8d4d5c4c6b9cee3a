#!/bin/sh
set -eu
find "$1" -name "*.log" -mtime +30 -delete
