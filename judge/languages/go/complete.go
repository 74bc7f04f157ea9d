// complete SOURCE FORM prints a solution with what the site adds: a package clause and the usual imports.
// Unless it is a program, its main is set aside and the list of its functions is added. No line moves.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"strings"
)

var implicit = strings.Fields(`bufio bytes cmp container/heap container/list fmt maps math math/big math/bits
	math/rand os slices sort strconv strings time unicode`)

func main() {
	name, isProgram := os.Args[1], os.Args[2] == "program"
	bytes, err := os.ReadFile(name)
	if err != nil {
		panic(err)
	}
	code, files := string(bytes), token.NewFileSet()
	if _, err := parser.ParseFile(files, name, code, parser.PackageClauseOnly); err != nil {
		code = "package main;" + code
	}
	files = token.NewFileSet()
	file, _ := parser.ParseFile(files, name, code, parser.AllErrors) // the compiler explains any error
	offset := func(at token.Pos) int { return files.Position(at).Offset }

	if !isProgram {
		code = withoutOwnTests(code, file, offset)
		files = token.NewFileSet()
		file, _ = parser.ParseFile(files, name, code, parser.AllErrors)
	}

	offers := ""
	for i := len(file.Decls) - 1; i >= 0 && !isProgram; i-- {
		function, ok := file.Decls[i].(*ast.FuncDecl)
		if !ok || function.Recv != nil || function.Type.TypeParams != nil || function.Name.Name == "init" {
			continue
		}
		value := function.Name.Name
		if at := offset(function.Name.Pos()); value == "main" {
			code, value = code[:at]+"own_"+code[at:], "own_main"
		}
		offers = fmt.Sprintf("{%q, %d, %s},\n", function.Name.Name, files.Position(function.Pos()).Line, value) + offers
	}

	imports := ""
	for _, library := range implicit {
		if isUsed(file, path.Base(library)) && !strings.Contains(code, `"`+library+`"`) {
			imports += fmt.Sprintf(";import %q", library)
		}
	}
	fmt.Printf("//line %s:1\n%smain%s%s", name, code[:offset(file.Name.Pos())], imports, code[offset(file.Name.End()):])
	if !isProgram {
		fmt.Printf("\nvar judgeOffers = []judgeOffer{\n%s}\n", offers)
	}
}

// Whether the code has `name.Something`, and its file declares no such name.
func isUsed(code ast.Node, name string) (used bool) {
	ast.Inspect(code, func(node ast.Node) bool {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			word, ok := selector.X.(*ast.Ident)
			used = used || ok && word.Name == name && word.Obj == nil
		}
		return true
	})
	return used
}
