#!/bin/sh
# Start the office's MCP server, then hand over to the container's own command.
set -eu
(cd /opt/office && exec python3 -m office.container "$OFFICE_NOW" >>/data/server.log 2>&1) &
exec "$@"
