#!/usr/bin/env bash
# preset_page.sh BIN: docs/presets.md is what the presets hold, and it says that `death` slows time and fades the screen.
source "$(dirname "$0")/../script.sh"

"$1/preset_page" >presets.md
diff presets.md "$root/docs/presets.md" || fail "the page is out of date. Run: $1/preset_page >docs/presets.md"
grep -qE '^\| .death. \| \*\*.slow_motion. to 0.25 .*\| .fade. #000000B0 ' presets.md || fail "the row of death is wrong"
