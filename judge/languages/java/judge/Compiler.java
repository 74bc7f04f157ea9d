package judge;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.*;

/**
 * Compiles a solution into "classes", with the site's imports and under any file name. Lists its classes in
 * "names", and the files that it used from beside it in "depends".
 */
public final class Compiler implements TaskListener {
    private static final int SITE_RELEASE = 21;
    private static final String IMPORTS = "import java.util.*; import java.util.function.*; "
        + "import java.util.stream.*; import java.math.*; import javafx.util.*; ";
    /** What JDK 25 gives a file of bare methods. */
    private static final String COMPACT_IMPORT =
        Runtime.version().feature() >= 25 ? "import module java.base; " : "";
    private static final Pattern HEADER_PART =
        Pattern.compile("\\s++|//.*+|(?s:/\\*.*?\\*/)|package\\s++([^;]*+);|(import)\\s[^;]*+;");
    private static final Pattern EXIT = Pattern.compile("(?<![\\w.])System\\.exit\\(");
    private static final List<String> OPTIONS =
        List.of("-proc:none", "-nowarn", "-g", "-XDstringConcat=inline", "-d", "classes");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files =
        javac.getStandardFileManager(new DiagnosticCollector<>(), Locale.ROOT, StandardCharsets.UTF_8);
    private final List<String> names = new ArrayList<>();
    private final StringBuilder depends = new StringBuilder("classes:");
    private String packageName = "";

    static final class Text extends SimpleJavaFileObject {
        private final String code;

        Text(String code) {
            this(code, "Solution");
        }

        Text(String code, String name) {
            super(URI.create("memory:/" + name + ".java"), Kind.SOURCE);
            this.code = code;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return code;
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info"); // a public class may have any name
        }
    }

    public static void main(String[] arguments) throws IOException {
        File beside = new File(arguments[1]);
        boolean isProgram = arguments[2].equals("program");
        boolean compiled = arguments[3].equals("variants")
            ? new VariantCompiler().compile(beside)
            : new Compiler().compile(arguments[0], beside, isProgram);
        System.exit(compiled ? 0 : 1);
    }

    private boolean compile(String file, File beside, boolean isProgram) throws IOException {
        String code = new String(Files.readAllBytes(Path.of(file)), StandardCharsets.UTF_8);
        Text source = new Text(completed(isProgram ? withOwnExit(code) : code));
        Files.createDirectory(Path.of("classes"));
        addDependency(beside.getPath()); // a class that appears there can hide an imported one

        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        boolean compiled = task(List.of(source), beside, diagnostics).call();
        String[] lines = code.split("\n");
        for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
            if (error.getKind() != Diagnostic.Kind.ERROR)
                continue;
            boolean isOurs = error.getSource() == null || error.getSource() instanceof Text;
            int line = (int) Math.max(
                1, isOurs ? Math.min(error.getLineNumber(), lines.length) : error.getLineNumber());
            System.out.println((isOurs ? file : error.getSource().getName()) + ":" + line
                + ": error: " + error.getMessage(Locale.ROOT));
            if (isOurs && line <= lines.length)
                System.out.println("    " + lines[line - 1].strip());
        }
        if (!compiled && Runtime.version().feature() < SITE_RELEASE)
            System.out.println("(compiled by JDK " + Runtime.version().feature() + ")");
        writeLists();
        return compiled;
    }

    void writeLists() throws IOException {
        Files.write(Path.of("names"), names);
        Files.writeString(Path.of("depends"), depends);
    }

    /** As the site would have it, and without its own tests. */
    String completed(String code) throws IOException {
        return withoutTests(complete(code)).code;
    }

    static String withOwnExit(String code) {
        return EXIT.matcher(code).replaceAll("judge.Program.exit(");
    }

    JavacTask task(Iterable<JavaFileObject> sources, File beside, DiagnosticListener<JavaFileObject> listener,
        String... more) throws IOException {
        files.setLocation(StandardLocation.SOURCE_PATH, List.of(sourceRoot(beside)));
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(List.of(more));
        JavacTask task = (JavacTask) javac.getTask(null, files, listener, options, null, sources);
        names.clear();
        task.addTaskListener(this);
        return task;
    }

    /** Adds the imports, and a class around bare methods, without moving any line. */
    private Text complete(String code) throws IOException {
        int headerEnd = 0;
        Matcher part = HEADER_PART.matcher(code);
        for (int at = 0; part.region(at, code.length()).lookingAt(); at = part.end()) {
            if (part.group(1) != null)
                packageName = part.group(1).strip();
            if (part.group(1) != null || part.group(2) != null)
                headerEnd = part.end();
        }
        String header = code.substring(0, headerEnd) + IMPORTS;
        Text wrapped =
            new Text(header + COMPACT_IMPORT + "class Solution { " + code.substring(headerEnd) + "\n}");

        for (Tree type : parserOf(wrapped).parse().iterator().next().getTypeDecls()) {
            if (!(type instanceof ClassTree))
                continue;
            for (Tree member : ((ClassTree) type).getMembers()) {
                if (member instanceof MethodTree)
                    return wrapped;
            }
            break;
        }
        return new Text(header + code.substring(headerEnd));
    }

    private Text withoutTests(Text source) throws IOException {
        if (!OwnTests.IMPORT.matcher(source.code).find())
            return source;
        JavacTask parser = parserOf(source);
        CompilationUnitTree unit = parser.parse().iterator().next();
        return new Text(OwnTests.without(source.code, unit, Trees.instance(parser).getSourcePositions()));
    }

    private JavacTask parserOf(Text source) {
        return (JavacTask) javac.getTask(
            null, files, new DiagnosticCollector<>(), OPTIONS, null, List.of(source));
    }

    /** Where javac should look for other classes: above the folders that the package names. */
    private File sourceRoot(File beside) {
        String folders = "/" + packageName.replace('.', '/');
        String path = beside.toPath().normalize().toString();
        return path.endsWith(folders) ? new File(path.substring(0, path.length() - folders.length() + 1))
                                      : beside;
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() != TaskEvent.Kind.PARSE)
            return;
        CompilationUnitTree unit = event.getCompilationUnit();
        if (unit.getSourceFile().toUri().getScheme().equals("memory")) {
            listClasses(
                unit.getTypeDecls(), unit.getPackageName() == null ? "" : unit.getPackageName() + ".");
        } else {
            addDependency(unit.getSourceFile().getName());
        }
    }

    private void addDependency(String path) {
        depends.append(' ').append(path.replace("$", "$$").replace(" ", "\\ "));
    }

    private void listClasses(List<? extends Tree> declarations, String prefix) {
        for (Tree declaration : declarations) {
            if (!(declaration instanceof ClassTree))
                continue;
            String name = prefix + ((ClassTree) declaration).getSimpleName();
            names.add(name);
            listClasses(((ClassTree) declaration).getMembers(), name + "$");
        }
    }
}
