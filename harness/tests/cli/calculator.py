"""A small program that reads scripts, in awk because that starts in a millisecond, with its generator."""

CALCULATOR = """
$1 == "set" && NF == 3 { v[$2] = $3; print "ok"; next }
$1 == "add" && NF == 3 && ($2 in v) { v[$2] += $3; print "ok"; next }
$1 == "mul" && NF == 3 && ($2 in v) { v[$2] *= $3; print "ok"; next }
$1 == "show" && NF == 2 && ($2 in v) { print v[$2] + 0; next }
$1 == "half" && NF == 2 && ($2 in v) { print int(v[$2] / 2); next }
{ print "error: bad command" }
"""

GENERATOR = """
function draw(n) { seed = seed * 16807 % 2147483647; return seed % n }
BEGIN {
    seed += 1
    split("set add mul show half", verbs)
    for (i = 0; i < 30; i++) {
        verb = 1 + draw(5)
        print verbs[verb], substr("abc", 1 + draw(3), 1) (verb < 4 ? " " draw(20) : "")
    }
}
"""


def changed(old, new, source=CALCULATOR):
    assert source.count(old) == 1
    return source.replace(old, new)


ROUNDS_UP = changed("int(v[$2] / 2)", "int((v[$2] + 1) / 2)")
