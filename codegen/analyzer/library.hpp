// Follows a call through code that is not the user's, so that the facts need not hold that code.
#pragma once

#include "index.hpp"

#include <map>

namespace extract {

struct Reach {
  Names leaves;     // functions without a body, "operator new", and walks of unordered containers
  Names callbacks;  // the ids of the user's functions, and of virtual ones
  std::vector<json::Object> uses;  // of Kiln's API
};

class Library {
 public:
  explicit Library(Index& index) : index_{index} {}

  /// All that a call of the function can come to.
  const Reach& reach(const FunctionDecl& function);

 private:
  struct Step {
    Reach own;
    std::vector<const FunctionDecl*> callees;
  };

  const Step& step(const FunctionDecl& function);
  void scan(const Stmt* statement, Step& step);

  Index& index_;
  std::map<const FunctionDecl*, Step> steps_;
  std::map<const FunctionDecl*, Reach> reaches_;
};

/// False for placement new.
bool allocates(const CXXNewExpr& expression);

/// The code that a default argument or a default member initialiser stands for, or null.
const Expr* default_behind(const Stmt& statement);

}  // namespace extract
