#!/usr/bin/env bash
# The reference builds with no warning, so every public name has its comment.
source "$(dirname "$0")/../script.sh"
quietly "$root/docs/make-reference"
