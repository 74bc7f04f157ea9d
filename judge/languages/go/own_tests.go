// Sets aside a file's own main and tests where they need a library, so that it compiles without that.
package main

import (
	"go/ast"
	"go/token"
	"path"
	"strings"
)

// The functions that return nothing, and that nothing but such functions names.
func ownTests(file *ast.File) map[ast.Decl]bool {
	tests := map[ast.Decl]bool{}
	for _, declaration := range file.Decls {
		if f, ok := declaration.(*ast.FuncDecl); ok && f.Recv == nil && f.Body != nil && f.Type.Results == nil {
			tests[f] = f.Name.Name != "init"
		}
	}
	var keepNamed func(ast.Node) bool
	keepNamed = func(node ast.Node) bool {
		if word, ok := node.(*ast.Ident); ok && word.Obj != nil {
			if f, ok := word.Obj.Decl.(*ast.FuncDecl); ok && tests[f] {
				tests[f] = false
				ast.Inspect(f, keepNamed)
			}
		}
		return true
	}
	for _, declaration := range file.Decls {
		if !tests[declaration] {
			ast.Inspect(declaration, keepNamed)
		}
	}
	return tests
}

func importName(library *ast.ImportSpec) string {
	if library.Name != nil {
		return library.Name.Name
	}
	return path.Base(strings.Trim(library.Path.Value, "\"`"))
}

// The paths of the standard library have no dot.
func needsLibrary(file *ast.File, test ast.Decl) bool {
	for _, library := range file.Imports {
		if strings.Contains(library.Path.Value, ".") && isUsed(test, importName(library)) {
			return true
		}
	}
	return false
}

// Empties those tests, and drops the imports that only they used. No byte moves.
func withoutOwnTests(code string, file *ast.File, offset func(token.Pos) int) string {
	bytes := []byte(code)
	blank := func(from, to token.Pos) {
		for at := offset(from); at < offset(to); at++ {
			if bytes[at] != '\n' {
				bytes[at] = ' '
			}
		}
	}
	rest, tests := &ast.File{Name: file.Name}, ownTests(file)
	for _, declaration := range file.Decls {
		if tests[declaration] && needsLibrary(file, declaration) {
			test := *declaration.(*ast.FuncDecl)
			blank(test.Body.Lbrace+1, test.Body.Rbrace)
			test.Body, declaration = nil, &test
		}
		rest.Decls = append(rest.Decls, declaration)
	}
	for _, declaration := range file.Decls {
		imports, _ := declaration.(*ast.GenDecl)
		for i := 0; imports != nil && imports.Tok == token.IMPORT && i < len(imports.Specs); i++ {
			library := imports.Specs[i].(*ast.ImportSpec)
			if name := importName(library); isUsed(file, name) && !isUsed(rest, name) {
				blank(library.Pos(), library.End())
				if !imports.Lparen.IsValid() {
					blank(imports.Pos(), imports.End())
				}
			}
		}
	}
	return string(bytes)
}
