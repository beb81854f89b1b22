#!/bin/sh
# CC from a shell script: a conversation, a rule that changes, a small plan, and the brief.
# With ccx on the PATH: sh examples/shell.sh
set -eu

# A project and a database of its own, so that yours are left alone.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CCONTEXT_ROOT="$scratch" CCX_DATABASE_URL="$scratch/cc.db" CCX_HOME="$scratch/state"

ccx observe "I want to add checkout to the shop."
ccx observe 'The budget is $50,000 and it must be completed in 2 months.'
ccx observe "The staging box listens on port 8443."
ccx observe 'The budget is now $30,000.'
ccx rule add "Leave the legacy folder alone" --deny-path "legacy/**"

ccx milestone add "Payments" --status active
ccx task add "Cart" --milestone M1
ccx task add "Webhooks" --milestone M1 --depends-on T001 --step "Verify the signature" --step "Retry"
ccx task done T001
ccx task claim --agent api

ccx recall "which port?" --limit 1
ccx brief
