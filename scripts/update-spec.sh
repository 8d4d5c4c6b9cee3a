#!/usr/bin/env bash
# Moves the shipped constructs to another version of the service database. Run it through `make update-spec`.
set -euo pipefail

version=${1:?usage: make update-spec VERSION=x.y.z}
spec=node_modules/@aws-cdk/aws-service-spec

if [ -n "$(git status --porcelain)" ]; then
  echo "update-spec: commit or stash your changes first, so that a failed update can be undone" >&2
  exit 2
fi

work=$(mktemp -d)
finish() {
  local status=$?
  rm -rf "$work"
  if [ "$status" -ne 0 ]; then
    git checkout --quiet -- . && git clean --quiet -fd
    npm ci --no-audit --no-fund >/dev/null || echo "update-spec: run 'npm ci' to restore node_modules" >&2
    echo "update-spec: the update to $version failed, and the tree is as it was" >&2
  fi
}
trap finish EXIT
trap 'exit 130' INT TERM
echo "update-spec: if this is killed, undo it with: git checkout -- . && git clean -fd && npm ci"

go build -o "$work/l2gen" ./generator/cmd/l2gen
cp "$spec/db.json.gz" "$work/old.json.gz"
npm install --save-dev --save-exact --no-audit --no-fund "@aws-cdk/aws-service-spec@$version"

"$work/l2gen" vet --strict | grep -v '^applied'
"$work/l2gen" update --from "$work/old.json.gz"
go generate ./...
# Exit status 1 only says that some changes are breaking, which the update has absorbed.
"$work/l2gen" diff "$work/old.json.gz" "$spec" --format markdown || [ $? -eq 1 ]
"${MAKE:-make}" test
echo "update-spec: updated to $version; review and commit the changes"
