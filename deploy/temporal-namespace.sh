#!/bin/sh
# Creates the namespace if it is missing, and ends only once it can be used.
set -eu

for _ in $(seq 60); do
  # The server opens its port before it answers, and learns of a new namespace some seconds after making it.
  temporal workflow list --limit 1 >/dev/null && exit 0
  temporal operator namespace create --namespace "$TEMPORAL_NAMESPACE" --retention 2160h || true
  sleep 2
done

echo "Temporal at $TEMPORAL_ADDRESS does not serve the namespace $TEMPORAL_NAMESPACE. See: docker compose logs temporal" >&2
exit 1
