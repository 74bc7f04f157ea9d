package judge;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.*;

/**
 * Compiles the switched text and the whole copies in "texts" into "classes", each copy in a package of its
 * own. Lists the variants that do not compile in "dropped".
 */
final class VariantCompiler {
    private static final int MOST_PASSES = 8;
    private static final Pattern VARIANT = Pattern.compile("/\\*(\\d+)\\*/");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+[\\w.]+\\s*;");
    private static final Pattern LOOP_CONDITION =
        Pattern.compile("\\bwhile\\s*\\((?!\\s*true)|\\bfor\\s*\\([^;:]*;(?!\\s*;)");
    private static final String ASSIGNMENT =
        "[;{)] %1$s ?([-+*/]?=[^=])|\\b%1$s(\\+\\+|--)|(\\+\\+|--)%1$s\\b";

    private final Compiler compiler = new Compiler();
    private final Map<Integer, String[]> units = new TreeMap<>();
    private final List<String> dropped = new ArrayList<>();

    boolean compile(File beside) throws IOException {
        String[] texts = new String(Files.readAllBytes(Path.of("texts")), StandardCharsets.UTF_8).split("\0");
        for (int i = texts.length - 1; i >= 0;
             --i) { // the file's own package is the last that the compiler notes
            if (texts[i].isEmpty())
                continue;
            String text = i == 0
                ? texts[i]
                : "package " + Variants.COPY + i + ";" + PACKAGE.matcher(texts[i]).replaceFirst("");
            text = LOOP_CONDITION.matcher(text).replaceAll("$0 judge.Ticks.tick() && ");
            units.put(i, compiler.completed(Compiler.withOwnExit(text)).split("\n", -1));
        }
        Files.createDirectory(Path.of("classes"));
        for (int pass = 0; pass < MOST_PASSES; ++pass) {
            Map<JavaFileObject, Integer> sources = new LinkedHashMap<>();
            for (int number : units.keySet())
                sources.put(new Compiler.Text(String.join("\n", units.get(number)), "Copy" + number), number);
            DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
            if (compiler.task(sources.keySet(), beside, errors, "-Xmaxerrs", "100000").call()) {
                Files.write(Path.of("dropped"), dropped);
                compiler.writeLists();
                return true;
            }
            int known = dropped.size();
            for (Diagnostic<? extends JavaFileObject> error : errors.getDiagnostics()) {
                if (error.getKind() == Diagnostic.Kind.ERROR && sources.containsKey(error.getSource()))
                    dropCause(sources.get(error.getSource()), error);
            }
            if (dropped.size() == known) {
                System.out.println(errors.getDiagnostics());
                return false;
            }
        }
        return false;
    }

    private void dropCause(int unit, Diagnostic<? extends JavaFileObject> error) throws IOException {
        if (unit > 0) {
            units.remove(unit);
            dropped.add(Integer.toString(unit));
        } else if (error.getCode().contains("effectively.final")) { // said where a lambda reads the variable
            CharSequence code = error.getSource().getCharContent(true);
            String name =
                code.subSequence((int) error.getStartPosition(), (int) error.getEndPosition()).toString();
            Pattern assignment = Pattern.compile(String.format(ASSIGNMENT, Pattern.quote(name)));
            for (int line = 0; line < units.get(0).length; ++line) {
                if (line == error.getLineNumber() - 1 || assignment.matcher(units.get(0)[line]).find())
                    dropLine(line);
            }
        } else {
            dropLine((int) Math.max(error.getLineNumber() - 1, 0));
        }
    }

    private void dropLine(int line) {
        Matcher variant = VARIANT.matcher(units.get(0)[line]);
        if (!variant.lookingAt())
            return;
        dropped.add(variant.group(1));
        units.get(0)[line] = "";
    }
}
