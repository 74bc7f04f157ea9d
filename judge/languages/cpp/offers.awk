# awk -f scan.awk -f offers.awk -v source=... -v form=... -v method=... -v types=... PREPROCESSED SOURCE
# Writes the file to compile: the source and, unless it is a program, the list of what it offers.

function quoted(text) { return "\"" text "\"" }

function label_of(scope) {
    if (scope ~ /^judge_version_[0-9]+::Solution$/) return "Solution#" substr(scope, 15) + 0
    return scope
}

function count_parameters(id,    list) {
    list = function_parameters[id]
    return list == " " ? 0 : gsub(/,/, "", list) + 1
}

function offer(scope, name, line, flags, obstacle, call) {
    if ((scope, name) in offered) return
    offered[scope, name] = 1
    printf "judge_offer<%s, %d>(%s, %s, %d, %s, %s, JUDGE_CALL(%s(%s)));\n", (types ~ /^i*$/ ? "judge_int" : "judge_long"),
        length(types), quoted(label_of(scope)), quoted(name), line, flags, obstacle, call, arguments
}

function add_misfit(scope, name, line, flags) {
    if (!((scope, name) in offered))
        printf "judge_add(%s, %s, %d, %s, 0, %s);\n", quoted(label_of(scope)), quoted(name), line, quoted(flags), quoted(wrong_parameters)
}

function site_flag(scope, name) { return name == method && label_of(scope) ~ /^Solution(#[0-9]+)?$/ ? "site" : "" }

# A name that may not be declared at all is safe in a call that depends on a template: `Name(judge_none...)`.
function object_by_name(name) { return "judge_new<decltype(" name "(judge_none...))>(judge_in)->" }

function offer_method(scope, id, is_inherited,    name, type, flags, obstacle) {
    name = function_name[id]
    flags = quoted(site_flag(scope, name))
    obstacle = quoted(function_is_public[id] ? wrong_parameters : "the method is not public; put `public:` before it")
    if (class_head[scope] ~ / template /) {
        offer(scope, name, function_line[id], flags, site_flag(scope, name) ? obstacle : "nullptr", object_by_name(scope) name)
        return
    }
    type = (class_head[scope] ~ / typedef / ? "::" : "struct ::") scope  # `struct`, since a variable may hide the name
    if (function_head[id] ~ / static / && function_is_public[id] && !is_inherited) {
        offer(scope, name, function_line[id], flags, obstacle, scope "::" name)
        return
    }
    if (site_flag(scope, name)) flags = "::std::is_abstract_v<" type "> ? \"part\" : " flags
    else flags = "!judge_can_make<" type "> || judge_is_base<" type ", " solution_type "> ? \"part\" : \"\""
    obstacle = "judge_can_make<" type "> ? " obstacle " : \"the class needs a constructor without parameters\""
    offer(scope, name, function_line[id], flags, is_inherited ? "nullptr" : obstacle, "judge_new<" type ">(judge_in)->" name)
}

function list_cpp(    id, i, scope, name) {
    solution_type = ("Solution" in class_head) && class_head["Solution"] !~ / (template|typedef) / ? "struct ::Solution" : "judge_int"
    print "judge_nothing judge_list() {\n#ifndef JUDGE_SITE_ONLY"
    for (i = 0; i <= classes; ++i) {
        for (id = 1; id <= functions; ++id) {
            scope = function_scope[id]
            if (count_parameters(id) < length(types) && function_parameters[id] !~ /\. \. \./) continue
            if (function_parameters[id] ~ /\. \. \./ && function_name[id] != method) continue
            if (i == 0 && !(scope in class_head))
                offer("", function_name[id], function_line[id], "\"\"", quoted(wrong_parameters), qualified(scope, function_name[id]))
            if (i > 0 && (scope == class_name[i] || (scope in class_head && class_head[class_name[i]] ~ / : /)))
                offer_method(class_name[i], id, scope != class_name[i])
        }
    }
    for (id = 1; id <= functions; ++id) {
        scope = function_scope[id] in class_head ? function_scope[id] : ""
        if (function_name[id] == method) add_misfit(scope, method, function_line[id], site_flag(scope, method))
    }
    # Whatever the scan made of the file, the site's own call is tried.
    print (("Solution", method) in offered) ? "#else" : "#endif\n#if 1"
    delete offered["Solution", method]
    offer("Solution", method, 0, "\"site\"", "nullptr", object_by_name("Solution") method)
    print "#endif"
}

# C cannot try a call, so this goes by the words of a declaration: they may only be those of number types.
function has_only_numbers(words,    count, word, i) {
    count = split(words, word, " ")
    for (i = 1; i <= count; ++i) {
        if (word[i] in alias_of || word[i] ~ /^u?int[a-z_]*[0-9]+_t$|^size_t$/) continue
        if (word[i] !~ /^(,|static|inline|extern|const|register|(un)?signed|char|short|int|long|float|double|__int128)$/ &&
            (!is_name(word[i]) || word[i + 1] != "," || word[i - 1] == "," || i == 1)) return 0
    }
    return 1
}

function list_c(    id, name, fits, table) {
    for (id = 1; id <= functions; ++id) {
        name = function_name[id]
        if (name == "main" || (name in seen && function_parameters[seen[name]] != " ")) continue
        seen[name] = id
    }
    for (id = 1; id <= functions; ++id) {
        name = function_name[id]
        if (seen[name] != id) continue
        fits = count_parameters(id) == length(types) && has_only_numbers(function_parameters[id] ",") && has_only_numbers(function_head[id])
        if (fits) print "static judge_answer judge_call_" id "(judge_arguments judge_in) { return " name "(" arguments "); }"
        table = table sprintf("judge_add(\"\", %s, %d, %s, %s, %s);\n", quoted(name), function_line[id], quoted(name == method ? "site" : ""),
                              fits ? "judge_call_" id : "0", quoted(wrong_parameters " and return one"))
    }
    printf "judge_nothing judge_list(judge_nothing) {\n%s", table
}

FILENAME == source {
    if (FNR == 1) {
        for (i = 1; i <= depth; ++i) closer[opened[i]] = tokens + 1
        scan(1, tokens + 1, "", 1, 1)
        print "#line 1 " quoted(source)
    }
    if (FNR in before_line && form != "program") print before_line[FNR] "#line " FNR
    # Contest templates that redefine `int` leave main without a type.
    if (FNR == main_line && !main_has_type) sub(/main[ \t]*\(/, "signed &")
    print
    last_line = FNR
}

END {
    if (form == "program") exit !has_main
    if (depth > 0) exit  # an open brace, for the compiler to explain
    # The assertion makes the compiler blame a missing last semicolon on the file, not on what follows it.
    print (last_line + 1 in before_line && before_line[last_line + 1] ~ /^}/ ? "}" : "") "\nstatic_assert(1, \"\");"
    for (i = 0; i < length(types); ++i) arguments = arguments (i > 0 ? ", " : "") "judge_in[" i "]"
    wrong_parameters = "it must take " length(types) " whole numbers"
    print "#line 1 \"judge_offers\""
    if (source ~ /\.c$/) list_c(); else list_cpp()
    if (has_main) print "judge_add(\"\", \"main\", " main_line ", \"remark main\", 0, \"\");"
    print "}"
}
