# The part of toolchain.sh that builds a switched source, without the variants that do not compile.

# The checks stay, in the forms that compile quickest. The precompiled header must still see its own macros.
if [ -n "$contest" ]; then
    quick="-g0 -w -ferror-limit=0 -fno-caret-diagnostics -fsanitize-trap=undefined"
else
    quick="-O0 -D__OPTIMIZE__ -U__NO_INLINE__ -g0 -w -fmax-errors=0 -fno-diagnostics-show-caret"
    quick="$quick -fsanitize-undefined-trap-on-error -fno-sanitize-address-use-after-scope"
    quick="$quick --param=asan-stack=0 --param=asan-instrumentation-with-call-threshold=0"
fi

for _ in 1 2 3 4 5 6; do
    write_unit
    build_after_prelude $pattern $contest $quick && exit
    awk -f "$here/drop.awk" log "$source" >rest || break
    mv rest "$source"
done
[ "$form" = program ] || refuse
build_unit -include "$prepared/filling.h" -include "$prepared/driver.h" $pattern $contest $quick || refuse
exit
