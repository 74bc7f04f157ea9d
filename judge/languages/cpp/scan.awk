# Finds the classes and functions in preprocessed C or C++. It only proposes: offers.awk writes the calls, and
# the compiler says which can be made.

function add_tokens(code, line, is_own,    words, count, i) {
    gsub(/[0-9]'[0-9]/, "00", code)
    gsub(/"([^"\\]|\\.)*"|'([^'\\]|\\.)*'/, " 0 ", code)
    gsub(/[][(){}<>,;:=*&~.!?+|^%\/-]/, " & ", code)
    count = split(code, words, " ")
    for (i = 1; i <= count; ++i) {
        token[++tokens] = words[i]
        line_of[tokens] = is_own ? line : 0
        if (words[i] ~ /^[[({]$/) opened[++depth] = tokens
        if (words[i] ~ /^[])}]$/ && depth > 0) closer[opened[depth--]] = tokens
    }
}

function without_raw_strings(code,    kept, at) {
    for (;;) {
        if (raw_end != "") {
            if (!(at = index(code, raw_end))) return kept
            code = substr(code, at + length(raw_end))
            raw_end = ""
        }
        if (!match(code, /(^|[^A-Za-z0-9_"])(u8|[uUL])?R"[^ ()\\"]*\(/)) return kept code
        raw_end = substr(code, RSTART, RLENGTH - 1)
        sub(/.*R"/, "", raw_end)
        raw_end = ")" raw_end "\""
        kept = kept substr(code, 1, RSTART) " 0 "
        code = substr(code, RSTART + RLENGTH)
    }
}

function is_name(word) { return word ~ /^[^][(){}<>,;:=*&~.!?+|^%\/0-9-]/ }

function after_group(at) { return closer[at] + 1 }

# A "<" may be an operator too, so this goes no further than the declaration's head.
function after_angles(at,    open) {
    for (open = 0; at <= tokens && token[at] != "{" && token[at] != ";";) {
        open += (token[at] == "<") - (token[at] == ">")
        at = token[at] == "(" ? after_group(at) : at + 1
        if (open == 0) break
    }
    return at
}

function qualified(scope, name) { return scope == "" || name == "" ? scope name : scope "::" name }

# `open` is its "(", and `head` the words before its name.
function note_function(scope, name_at, open, head, is_public,    at, id) {
    if (token[name_at] == "main" && scope == "") {
        main_line = line_of[name_at]
        main_has_type = head != " "
        has_main = 1
    }
    if (head == " " || head ~ / (friend|typedef|operator|using|return|[:,~]) $/) return
    id = ++functions
    function_scope[id] = scope
    function_name[id] = token[name_at]
    function_line[id] = line_of[name_at]
    function_head[id] = head
    function_is_public[id] = is_public
    function_parameters[id] = " "
    for (at = open + 1; at < closer[open]; ++at) function_parameters[id] = function_parameters[id] token[at] " "
}

function note_class(scope, name, open, head, is_reachable,    inner, id) {
    if (scope == "" && name == "Solution") {
        # A later version gets a namespace, which starts where the one before it ended.
        if (++versions > 1 && line_of[open] > version_end && version_end > 0) {
            scope = "judge_version_" versions
            before_line[version_end + 1] = before_line[version_end + 1] "namespace " scope " {\n"
            before_line[line_of[closer[open]] + 1] = "}\n"
        }
        version_end = line_of[closer[open]]
    }
    inner = qualified(scope, name)
    if (!is_reachable) return
    class_name[id = ++classes] = inner
    class_head[inner] = head
    scan(open + 1, closer[open], inner, head !~ / class /, head !~ / template /)
}

# The declarations from `at` up to `end`. Classes inside this scope can be named when `is_open`.
function scan(at, end, scope, is_public, is_open,    head, word, name, is_function) {
    for (head = " "; at < end;) {
        word = token[at]
        if (word == ";" || (word == ":" && head ~ / (public|private|protected) $/ && head !~ / (class|struct) /)) {
            if (word == ":") is_public = head ~ / public $/
            if (head ~ /^ typedef / && head !~ /[*<]|struct/) alias_of[token[at - 1]] = head
            head = " "
            name = is_function = ""
            ++at
        } else if (word == "{") {
            if (is_function || head ~ / (=|enum) /) {
                if (is_function && head !~ / = /) token[closer[at]] = ";"
            } else if (head ~ / (namespace|extern) /) {
                name = head
                sub(/.* (namespace|extern 0) /, "", name)
                gsub(/ /, "", name)
                scan(at + 1, closer[at], qualified(scope, name), 1, 1)
                token[closer[at]] = ";"
            } else if (head ~ / (class|struct) /) {
                name = head
                sub(/ (final )?: .*| final $| $/, "", name)
                sub(/.* /, "", name)
                if (name ~ /^(class|struct)$/) name = head ~ / typedef / ? token[closer[at] + 1] : ""
                if (name != "") note_class(scope, name, at, head, is_public && is_open)
            }
            at = token[closer[at]] == ";" ? closer[at] : after_group(at)
        } else if (word == "<" && head !~ / (=|operator) /) {
            if (head ~ / (class|struct) [^:]*$/) is_function = 1  # a specialisation, which has no plain name
            at = after_angles(at)
        } else if (word == "[" && head ~ / = $/ && token[after_group(at)] == "(") {
            note_function(scope, at - 2, after_group(at), " auto ", is_public)
            at = after_group(at)
        } else if (word == "(" || word == "[") {
            if (word == "(" && token[at - 1] ~ /^(alignas|__attribute__|__declspec|decltype)$/) {
                if (token[at - 1] != "decltype") sub(/[^ ]+ $/, "", head)
            } else if (word == "(" && !is_function && head !~ / = /) {
                is_function = 1
                sub(/[^ ]+ $/, "", head)
                if (is_name(token[at - 1]) && token[at - 1] !~ /^(operator|void|int|double)$/ && head !~ / operator /)
                    note_function(scope, at - 1, at, head, is_public)
            }
            at = after_group(at)
        } else {
            head = head word " "
            ++at
        }
    }
}

# A marker such as `# 12 "name" 1 3` gives the next line's number. Flag 1 enters a header, and 3 is the system's.
FILENAME != source && /^# [0-9]+ "/ && raw_end == "" {
    line = $2 - 1
    is_own = $3 == "\"<stdin>\""
    is_system = $0 ~ /" ([12] )?3( 4)?$/
    if (sub(/" 1$/, "") && sub(/^[^"]*"/, "")) print >"headers"
    next
}

FILENAME != source {
    ++line
    if (!is_system && $0 !~ /^[ \t]*#/) add_tokens(without_raw_strings($0), line, is_own)
}
