# shellcheck shell=bash
# Sourced after setup.sh: checks of a finished gavel, wherever it came from, as a user would run it.
# The caller defines the function `gavel`, which ends with exec, and works in a scratch folder.

export GAVEL_LANG=en GAVEL_DATA=data

# expect TEXT COMMAND...: the command succeeds and prints the text.
expect() {
    expect_status 0 "$@"
}

expect_status() {
    local wanted=$1 text=$2 status=0
    shift 2
    ("$@") >printed.txt 2>&1 || status=$?
    if [ "$status" != "$wanted" ] || ! grep -qF -- "$text" printed.txt; then
        tail -n 40 printed.txt >&2
        die "FAILED: '$*' exited with $status; wanted $wanted and '$text'"
    fi
    say "ok: $*"
}

plays_and_replays() {
    expect "The winners" gavel play --players 12 --bots all --seed 1
    (gavel export --all) >games.ww
    expect "1 games, 1 agree" gavel replay --quiet games.ww
}

fetch() { curl -fsS --noproxy '*' --max-time 60 "$@"; }

serves_its_pages() (
    : >served.txt
    (gavel serve --host 127.0.0.1 --port 0) >served.txt </dev/null &
    server=$!
    trap 'kill $server; wait $server || true' EXIT
    for _ in $(seq 600); do
        address=$(grep -om 1 'http://127\.0\.0\.1:[0-9]*' served.txt) && break
        sleep 0.1
    done
    expect "<html" fetch "$address/"
    expect "预言家" fetch "$address/api/catalog?lang=zh"
    expect '"token"' fetch -H 'Content-Type: application/json' -d '{"name":"李雷"}' "$address/api/rooms"
)

# Makes a scratch folder that lasts as long as the script, and goes there.
enter_scratch_folder() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch" || exit
}
