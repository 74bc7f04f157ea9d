package judge;

import com.sun.source.tree.*;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.regex.Pattern;

/** Blanks out a file's JUnit or TestNG tests, so that it compiles without that library. No line moves. */
final class OwnTests extends TreeScanner<Void, Void> {
    static final Pattern IMPORT = Pattern.compile(
        "import\\s+(?:static\\s+)?(?:org\\.(?:junit|testng|hamcrest|assertj)|junit)\\.[^;]*;");
    private static final Pattern USES_LIBRARY = Pattern.compile(
        "@(?:\\w*Test\\w*|Before\\w*|After\\w*|Rule)\\b|\\b(?:assert[A-Z]\\w*|Assert(?:ions)?\\.\\w+)\\s*\\(|\\bArguments\\b");
    private static final Pattern STANDARD =
        Pattern.compile("@(?:Override|Deprecated|SuppressWarnings|Functional).*");

    private final StringBuilder code;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;

    private OwnTests(String code, CompilationUnitTree unit, SourcePositions positions) {
        this.code = new StringBuilder(code);
        this.unit = unit;
        this.positions = positions;
    }

    static String without(String code, CompilationUnitTree unit, SourcePositions positions) {
        OwnTests tests = new OwnTests(code, unit, positions);
        tests.scan(unit, null);
        return IMPORT.matcher(tests.code).replaceAll(found -> found.group().replaceAll(".", " "));
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        return USES_LIBRARY.matcher(method.toString()).find() ? blank(method) : null;
    }

    @Override
    public Void visitVariable(VariableTree field, Void unused) {
        return USES_LIBRARY.matcher(field.toString()).find() ? blank(field) : null;
    }

    @Override
    public Void visitAnnotation(AnnotationTree annotation, Void unused) {
        return STANDARD.matcher(annotation.toString()).matches() ? null : blank(annotation);
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        boolean isTestCase = String.valueOf(type.getExtendsClause()).equals("TestCase");
        return isTestCase ? blank(type) : super.visitClass(type, unused);
    }

    private Void blank(Tree tree) {
        for (int at = (int) positions.getStartPosition(unit, tree); at < positions.getEndPosition(unit, tree);
             ++at) {
            if (code.charAt(at) != '\n')
                code.setCharAt(at, ' ');
        }
        return null;
    }
}
