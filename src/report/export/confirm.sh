
# Says what it has found, and ends.
confirmed() { echo "confirmed: $*"; exit 0; }
not_reproduced() { echo "not reproduced: $*"; exit 1; }
cannot_tell() { echo "cannot tell: $*"; exit 2; }

# The first of these programs that is installed.
find_program() {
    for candidate; do
        command -v "$candidate" && return
    done
    cannot_tell "none of these is installed: $*" >&2
}

# compile SOURCE OUTPUT FLAG...
compile() {
    source=$1 output=$2
    shift 2
    LLVM_DISABLE_SYMBOLIZATION=1 timeout "${TIME_LIMIT:-20}" "$compiler" "$@" "$work/$source" -o "$work/$output" 2>"$work/log"
    status=$?
    [ "$status" = 0 ] && [ -s "$work/$output" ] && return
    head -n 5 "$work/log" >&2
    if [ "$fault" != compiler ]; then
        cannot_tell "the compiler gives no code"
    elif [ "$status" = 124 ]; then
        confirmed "the compiler does not finish"
    elif [ "$status" = 0 ]; then
        confirmed "the compiler writes nothing"
    elif [ "$status" -gt 128 ] || grep -Eq 'Stack dump|LLVM ERROR|error in backend|Bad machine code' "$work/log"; then
        confirmed "the compiler dies"
    elif grep -Eq 'illegal [A-Z]+ to [A-Z]+ copy|ran out of registers|Illegal instruction detected' "$work/log"; then
        confirmed "the back end gives up on its own code"
    fi
    cannot_tell "the compiler refuses the source or the flags"
}

# assemble NAME FLAG...
assemble() {
    name=$1
    shift
    # One assembler cannot take these directives from every release, and a fill of zeros would be executed.
    sed -E -e '/^[[:space:]]*\.(cpu|fpu|addrsig|prefalign|attribute)/d' -e 's/(\.p2align[[:space:]]*[0-9]+), 0x0, .*/\1/' \
        "$work/$name.s" | "$assembler" "$@" -filetype=obj -o "$work/$name.o" && return
    [ "$fault" = encoding ] && [ "$name" != start ] && confirmed "the assembler rejects the compiler's code"
    cannot_tell "$name.s does not assemble"
}

# judge EXPECTED EMULATOR ARGUMENT...
judge() {
    expected=$1
    shift
    result=$(timeout "${TIME_LIMIT:-10}" "$@" "$work/program" </dev/null 2>"$work/log")
    status=$?
    # QEMU warns that the board's network card is not connected, which is as intended.
    grep -v 'warning: nic .* has no peer' "$work/log" >&2
    [ "$status" = 124 ] && confirmed "run() does not return"
    [ "$status" -gt 128 ] && confirmed "run() dies of signal $((status - 128))"
    case $result in
    "$expected") not_reproduced "run() returns $result, as it must" ;;
    0x*) confirmed "run() returns $result, not $expected" ;;
    fault) confirmed "run() takes a fault" ;;
    *) cannot_tell "$1 printed no result" ;;
    esac
}

work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
