#include <kiln/testing/catch.hpp>

#include "model/decor_text.hpp"
#include "model/tools.hpp"

#include <algorithm>
#include <limits>
#include <random>
#include <set>

using namespace editor;

namespace {

Document document_of(const std::string& lines) {
  return Document{read_decor("kiln-decor 1\n" + lines, "test").value()};
}

/// A room of 16 by 16 tiles, seen at twice its size from (400, 200). Tile 0 is solid, tile 1 is
/// solid on the left, and tile 2 is blank.
struct Desk {
  explicit Desk(const std::string& lines) : document{document_of(lines)} {
    tileset.name = "t";
    for (const std::uint32_t id : {0U, 1U, 2U}) {
      kiln::rooms::Tile& tile = tileset.tiles.emplace_back();
      tile.id = id;
      tile.source = {static_cast<int>(id) * 8, 0, 16, 16};
    }
    std::string pixels = "P5 32 16 255 ";
    for (int row = 0; row < 16; ++row) pixels += std::string(16, 'w') + std::string(16, '\0');
    image = {"t.pgm", pixels, kiln::rooms::Color{0, 0, 0}};
    room.images = {&image, 1};
    room.tilesets = {{1, &tileset}};
    room.cell_width = room.cell_height = 16;
    room.bounds.size = {800, 400};
  }

  void drag(Vec2 from, Vec2 to, bool extend = false) {
    tools.press(from, extend).value();
    for (const float share : {0.25F, 0.5F, 1.0F}) tools.drag(from + (to - from) * share);
    tools.release();
  }

  [[nodiscard]] Pose pose(std::size_t layer, std::size_t index = 0) const {
    return document.at({layer, index}).pose;
  }

  kiln::rooms::Image image;
  kiln::rooms::Tileset tileset;
  kiln::rooms::Room room;
  Viewport viewport{
      .room = &room, .screen = {{100, 0}, {198, 198}}, .centre = {400, 200}, .zoom = 2};
  Document document;
  Silhouettes silhouettes;
  Tools tools{document, viewport, silhouettes};
};

constexpr Vec2 middle{199, 99};

// At half speed, a layer has slid by (200, 100), so both of these are just below right of the
// middle.
const std::string two_layers =
    "layer \"near\" front parallax 1 1\ntile \"t\" 0 at 400 200\n"
    "layer \"far\" behind parallax 0.5 0.5\ntile \"t\" 0 at 204 104\n";

/// Makes one random edit to a document, and the same to plain vectors.
void edit_both(Document& document, Decor& model, std::mt19937& random) {
  std::vector<Layer>& layers = model.layers;
  const auto below = [&](std::size_t bound) { return random() % bound; };
  const auto at = [](auto& items, std::size_t index) {
    return items.begin() + static_cast<int>(index);
  };
  const auto number = static_cast<int>(below(1'000'000));
  const LayerSettings settings{std::to_string(number), number % 2 == 0, {0.125F, 1}};
  const std::size_t choice = layers.empty() ? 0 : below(10);
  const std::size_t layer = layers.empty() ? 0 : below(layers.size());

  if (choice == 0) {
    document.insert_layer(layer, settings).value();
    layers.insert(at(layers, layer), Layer{settings});
  } else if (choice == 1 && layers.size() > 2) {
    document.erase_layer(layer);
    layers.erase(at(layers, layer));
  } else if (choice == 2 && layer > 0) {
    document.swap_layers(0, layer);
    std::swap(layers[0], layers[layer]);
  } else if (choice <= 3) {
    document.set_layer(layer, settings).value();
    layers[layer].settings = settings;
  } else {
    std::vector<Placed<Decoration>> inserted;
    std::vector<Placed<Pose>> poses;
    std::vector<Place> erased;
    for (std::size_t l = 0; l < layers.size(); ++l) {
      std::vector<Decoration>& all = layers[l].decorations;
      for (std::size_t i = 0; i <= all.size(); ++i) {
        if (below(4) != 0) continue;
        const Pose pose{number, static_cast<int>(i)};
        if (choice <= 5) {
          inserted.push_back({{l, i}, *all.insert(at(all, i), {{"t", 1}, pose})});
        } else if (i < all.size() && choice <= 7) {
          poses.push_back({{l, i}, all[i].pose = pose});
        } else if (i < all.size()) {
          erased.push_back({l, i});
        }
      }
    }
    for (const auto [l, i] : std::vector(erased.rbegin(), erased.rend())) {
      layers[l].decorations.erase(at(layers[l].decorations, i));
    }
    document.insert(inserted).value();
    document.set_poses(poses);
    document.erase(erased);
  }
}

bool has_distinct_ids(const Document& document) {
  std::set<Id> ids;
  for (const Layer& layer : document.layers()) {
    ids.insert(layer.id);
    for (const Decoration& decoration : layer.decorations) ids.insert(decoration.id);
  }
  return !ids.contains(Id{}) &&
         ids.size() == document.layers().size() + document.decoration_count();
}

}  // namespace

TEST_CASE("a document's history agrees with a list of whole copies") {
  std::mt19937 random{GENERATE(1U, 2U, 3U)};
  Document document;
  std::vector<Decor> history(1);
  std::size_t now = 0;
  std::size_t saved = 0;
  for (int step = 0; step < 400; ++step) {
    const auto choice = random() % 10;
    if (choice < 2) {
      document.undo();
      if (now > 0) --now;
    } else if (choice < 4) {
      document.redo();
      if (now + 1 < history.size()) ++now;
    } else if (choice == 4) {
      document.mark_saved();
      saved = now;
    } else {
      Decor model = history[now];
      for (auto edits = random() % 2 + 1; edits > 0; --edits) edit_both(document, model, random);
      REQUIRE(write_decor(document.decor()) == write_decor(model));
      if (choice == 5 || write_decor(model) == write_decor(history[now])) {
        document.cancel();
      } else {
        document.commit();
        if (saved > now) saved = SIZE_MAX;
        history.resize(++now);
        history.push_back(model);
      }
    }
    REQUIRE(write_decor(document.decor()) == write_decor(history[now]));
    REQUIRE(document.modified() == (now != saved));
    REQUIRE(document.can_undo() == (now > 0));
    REQUIRE(document.can_redo() == (now + 1 < history.size()));
    REQUIRE(has_distinct_ids(document));
  }
  CHECK(history.size() > 30);
}

TEST_CASE("a document refuses what its file could not hold") {
  Document document = document_of(two_layers);
  for (const std::string& name : {std::string{}, std::string(256, 'a'), std::string{"a\nb"},
                                  std::string{"\xC3"}, std::string{"near"}}) {
    CHECK_FALSE(document.set_layer(1, {name}));
    CHECK_FALSE(document.insert_layer(0, {name}));
  }
  CHECK_FALSE(document.set_layer(1, {"far", false, {101, 1}}));
  CHECK_FALSE(document.set_layer(1, {"far", false, {1, std::numeric_limits<float>::quiet_NaN()}}));
  CHECK_FALSE(document.insert({{{0, 0}, {{"", 0}}}}));
  CHECK_FALSE(document.modified());

  document.set_poses({{{0, 0}, {2'000'000'000, -2'000'000'000}}});
  for (int i = 0; i < 300; ++i)
    (void)document.insert_layer(0, {std::to_string(i), true, {1e-45F, -0.1F}});
  const Decor read = read_decor(write_decor(document.decor()), "test").value();
  CHECK(read.layers.size() == max_layers);
  CHECK(read.layers[0].settings.parallax == Vec2{1e-45F, -0.1F});
}

TEST_CASE("picking follows parallax and the order of drawing") {
  Desk desk{two_layers};
  CHECK_FALSE(desk.tools.pick(middle - Vec2{1, 1}));
  CHECK(desk.tools.pick(middle + Vec2{10, 10}) == Place{0, 0});
  CHECK(desk.tools.pick(middle + Vec2{39, 39}) == Place{1, 0});
  CHECK_FALSE(desk.tools.pick(middle + Vec2{40, 40}));

  desk.viewport.pan({-80, 0});
  CHECK(desk.tools.pick(middle + Vec2{-80, 10}) == Place{0, 0});
  CHECK(desk.tools.pick(middle + Vec2{-32, 10}) == Place{1, 0});
  CHECK_FALSE(desk.tools.pick(middle + Vec2{-33, 10}));

  desk.tools.hidden_layers.set(desk.document.layers()[0].id, true);
  CHECK_FALSE(desk.tools.pick(middle + Vec2{-80, 10}));
}

TEST_CASE("picking sees through clear pixels, unless there is nothing behind them") {
  Desk desk{"layer \"a\" behind parallax 1 1\ntile \"t\" 0 at 400 208\ntile \"t\" 1 at 400 200\n"};
  const Vec2 left = middle + Vec2{4, 20};
  const Vec2 right = middle + Vec2{28, 20};
  CHECK(desk.tools.pick(left) == Place{0, 1});
  CHECK(desk.tools.pick(right) == Place{0, 0});
  CHECK(desk.tools.pick(middle + Vec2{28, 4}) == Place{0, 1});

  desk.document.set_poses({{{0, 1}, {400, 200, true}}});
  CHECK(desk.tools.pick(left) == Place{0, 0});
  CHECK(desk.tools.pick(right) == Place{0, 1});
  CHECK(desk.silhouettes.bounds(desk.room, desk.tileset.tiles[1]) ==
        kiln::rooms::Area{0, 0, 8, 16});
  CHECK(desk.silhouettes.bounds(desk.room, desk.tileset.tiles[2]) == kiln::rooms::Area{});
}

TEST_CASE("a brush lands under the pointer on any layer, and can snap") {
  Desk desk{two_layers};
  desk.tools.brush = Decoration{{"t", 0}};
  desk.tools.activate_layer(1);
  desk.drag(middle - Vec2{40, 40}, middle - Vec2{40, 40});
  CHECK(desk.pose(1, 1) == Pose{172, 72});

  desk.tools.snap = true;
  desk.tools.flip(true, false);
  desk.drag(middle - Vec2{40, 40}, middle - Vec2{40, 40});
  CHECK(desk.pose(1, 2) == Pose{176, 80, true});
}

TEST_CASE("the first decoration makes a layer, in the same step") {
  Desk desk{""};
  desk.tools.brush = Decoration{{"t", 0}};
  desk.drag(middle, middle + Vec2{20, 0});
  CHECK(desk.pose(0) == Pose{402, 192});
  desk.document.undo();
  CHECK(desk.document.layers().empty());
  CHECK_FALSE(desk.document.modified());
}

TEST_CASE("a drag is one step, and one that goes nowhere is none") {
  Desk desk{two_layers};
  const Vec2 grip = middle + Vec2{36, 36};
  desk.drag(grip, grip + Vec2{2, 0});
  for (const bool cancelled : {false, true}) {
    desk.tools.press(grip, false).value();
    desk.tools.drag(grip + Vec2{30, 0});
    cancelled ? desk.tools.cancel() : desk.tools.drag(grip);
    desk.tools.release();
  }
  CHECK_FALSE(desk.document.can_undo());

  desk.drag(grip, grip + Vec2{40, -20});
  CHECK(desk.pose(1) == Pose{224, 94});
  CHECK(desk.pose(0) == Pose{400, 200});
  desk.document.undo();
  CHECK(desk.pose(1) == Pose{204, 104});
  CHECK_FALSE(desk.document.can_undo());
}

TEST_CASE("a selection spans layers, and spares what is hidden") {
  Desk desk{two_layers};
  desk.drag(middle + Vec2{60, 60}, middle + Vec2{35, 35});
  CHECK(desk.tools.selection() == std::vector<Place>{{1, 0}});
  desk.drag(middle, middle, true);
  CHECK(desk.tools.selection().size() == 2);

  desk.tools.duplicate().value();
  CHECK(desk.tools.selection() == std::vector<Place>{{0, 1}, {1, 1}});
  CHECK(desk.pose(1, 1) == Pose{220, 120});

  desk.tools.hidden_layers.set(desk.document.layers()[0].id, true);
  desk.tools.erase();
  CHECK(desk.document.layers()[0].decorations.size() == 2);
  CHECK(desk.document.layers()[1].decorations.size() == 1);
}

TEST_CASE("a decoration keeps its place on the screen when it changes layer") {
  Desk desk{two_layers};
  desk.tools.select_all();
  desk.tools.move_to_layer(0).value();
  CHECK(desk.pose(0, 0) == Pose{400, 200});
  CHECK(desk.pose(0, 1) == Pose{404, 204});
  CHECK(desk.document.layers()[1].decorations.empty());
}

TEST_CASE("zooming keeps the point under the pointer") {
  Desk desk{""};
  const Vec2 pointer = middle + Vec2{48, -24};
  for (const int steps : {2, -1, 100, -100}) {
    desk.viewport.zoom_by(steps, pointer);
    CHECK(desk.viewport.to_layer(pointer) == Vec2{424, 188});
  }
  CHECK(desk.viewport.zoom == 0.25F);
}
