// kiln-extract code|declarations [LIBRARY_FOLDER...] -- COMPILER_ARGUMENTS
//
// Parses one file and prints what it finds as JSON. The reasoning is left to the `kiln` commands.
#include "facts.hpp"

#include <clang/Basic/SourceManager.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Tooling/Tooling.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace extract {
namespace {

json::Array files_read(const SourceManager& sources) {
  Names paths;
  for (auto file = sources.fileinfo_begin(); file != sources.fileinfo_end(); ++file) {
    llvm::SmallString<256> path{file->first.getName()};
    sources.getFileManager().makeAbsolutePath(path);
    paths.insert(as_utf8(path));
  }
  return json::Array(paths);
}

class Printer : public SyntaxOnlyAction {
 public:
  Printer(bool of_code, std::vector<std::string> library_folders)
      : of_code_{of_code}, library_folders_{std::move(library_folders)} {}

 private:
  void EndSourceFileAction() override {
    ASTContext& context = getCompilerInstance().getASTContext();
    if (context.getDiagnostics().hasErrorOccurred()) return;
    Index index{context, library_folders_};
    json::Object facts = of_code_ ? describe_code(index)
                                  : describe_declarations(index, getCompilerInstance().getSema());
    facts["files"] = json::Array(index.files());
    facts["inputs"] = files_read(context.getSourceManager());
    json::Array uncopyable;
    add_uncopyable_aliases(*context.getTranslationUnitDecl(), uncopyable);
    facts["uncopyable"] = std::move(uncopyable);
    llvm::outs() << json::Value(std::move(facts)) << '\n';
    llvm::outs().flush();
    std::_Exit(llvm::outs().has_error() ? EXIT_FAILURE : EXIT_SUCCESS);  // freeing the tree is slow
  }

  bool of_code_;
  std::vector<std::string> library_folders_;
};

}  // namespace
}  // namespace extract

int main(int argc, char** argv) {
  const std::vector<std::string> words{argv + 1, argv + argc};
  const auto dashes = std::ranges::find(words, "--");
  if (dashes == words.end() || (words.front() != "code" && words.front() != "declarations")) {
    llvm::errs() << "usage: kiln-extract code|declarations [LIBRARY_FOLDER...] -- ARGUMENTS\n";
    return 2;
  }
  auto printer = std::make_unique<extract::Printer>(
      words.front() == "code", std::vector<std::string>{words.begin() + 1, dashes});

  // Clang finds its own headers beside the compiler that it believes itself to be.
  std::vector<std::string> command{KILN_CLANG, "-fsyntax-only"};
  command.insert(command.end(), dashes + 1, words.end());
  const auto files = llvm::makeIntrusiveRefCnt<clang::FileManager>(clang::FileSystemOptions{});
  clang::tooling::ToolInvocation{command, std::move(printer), files.get()}.run();
  return EXIT_FAILURE;  // success ends in the Printer
}
