# shellcheck shell=bash
# What the scripts that start servers share. They source it from the repository's root.

work=$(mktemp -d)
chmod 755 "$work"
stop_signal=TERM
clean_up() {
    jobs -p | xargs -r kill "-$stop_signal" 2>/dev/null || true
    wait 2>/dev/null
    chmod -R u+w "$work" && rm -rf "$work"
}
trap clean_up EXIT
trap 'exit 130' INT TERM

fail() {
    echo "error: $*" >&2
    find "$work" -maxdepth 1 -name '*.log' -exec tail -v -n 15 {} + >&2
    exit 1
}

eventually() {
    for _ in {1..600}; do
        if "$@" >/dev/null 2>&1; then return; fi
        sleep 0.2
    done
    fail "gave up waiting for: $*"
}

# Shows that a check can fail: the command must be refused with this text.
refused() {
    local output
    if output=$("${@:2}" 2>&1) || [[ $output != *"$1"* ]]; then fail "expected '$1', not: $output"; fi
}

# The shell commands under the heading $2 of the page $1.
commands() {
    awk -v heading="$2" '
        /^```/ { fenced = !fenced; is_shell = /sh$/; next }
        !fenced && sub(/^#+ /, "") { is_wanted = $0 == heading }
        fenced && is_shell && is_wanted' "$1" | grep . || fail "$1 has no commands under '$2'"
}

# Runs a command that starts the service, and sets $url and $metrics_url to where it listens.
serve() {
    local log
    log=$(mktemp --tmpdir="$work" --suffix .log)
    "$@" --listen 127.0.0.1:0 --metrics-listen 127.0.0.1:0 --log-format json 2>"$log" &
    eventually grep '"listening"' "$log"
    # shellcheck disable=SC2034
    read -r url metrics_url <<<"$(grep '"listening"' "$log" |
        jq -r '"http://\(.address) http://\(.metrics)/metrics"')"
}

# Sends the JSON $2 to the method $1 at $url, with any $credential. The rest goes to curl.
curl=(curl)
call() {
    "${curl[@]}" --silent --show-error --fail-with-body --noproxy '*' --json "$2" \
        ${credential:+--oauth2-bearer "$credential"} "${@:3}" "$url/snakeladder.v1.$1"
}

# Plays a game to its end, and sets $game to its id.
play() {
    local created player=ann roll
    created=$(call GameService/CreateGame "$(jq -n --arg id "$(openssl rand -hex 16)" '
        {requestId: $id, players: [{playerId: "ann"}, {playerId: "bob"}]}')") || fail "$created"
    game=$(jq -er .game.uid <<<"$created")
    local credential
    credential=$(jq -r '.hostToken // ""' <<<"$created")
    while roll=$(call GameService/RollDice "{\"gameId\": \"$game\", \"playerId\": \"$player\"}" 2>&1); do
        if [[ $player == ann ]]; then player=bob; else player=ann; fi
    done
    winner >/dev/null || fail "the game did not end: $roll"
}

winner() { call GameService/GetGame "{\"gameId\": \"$game\"}" | jq -er .game.result.winnerId; }
