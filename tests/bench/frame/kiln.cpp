#include "populate.hpp"
#include "workload.hpp"

namespace seven {
namespace {

template <void (*fill)(World&, std::size_t)>
class Kiln {
 public:
  explicit Kiln(std::size_t size) : world_{{.entities = static_cast<std::uint32_t>(size + 128)}} {
    fill(world_, size);
  }

  void run_frame() { world_.run<schedule::Frame>(); }

  template <class T>
  void visit(auto visitor) {
    world_.each(visitor);
  }

  const Screen& screen() { return world_.resource<Screen>(); }

 private:
  World world_;
};

const bool enlisted = enlist<Kiln<populate>>("kiln") && enlist<Kiln<populate_by_adding>>("added");

}  // namespace
}  // namespace seven
