# awk -f drop.awk LOG SOURCE
# Prints a switched source without the variants that a compiler's log speaks of, and adds their numbers to
# the file "dropped". Fails when there is none.
FILENAME == ARGV[1] {
    if (split($0, part, ":") > 2 && part[1] ~ /submitted_file/) blamed[part[2] + 0] = 1
    next
}

FNR in blamed && /^\/\*[0-9]+\*\// {
    print substr($0, 3) + 0 >>"dropped"
    $0 = ""
    found = 1
}

{ print }

END { exit !found }
