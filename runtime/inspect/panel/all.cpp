// The whole panel as one file, which is compiled in each project that links kiln::inspector_panel,
// against that project's Dear ImGui.

// NOLINTBEGIN(bugprone-suspicious-include)
#include "browser.cpp"
#include "choices.cpp"
#include "data_page.cpp"
#include "editor.cpp"
#include "entity_page.cpp"
#include "figures.cpp"
#include "filter_bar.cpp"
#include "inspector_panel.cpp"
#include "listing.cpp"
#include "panel.cpp"
#include "picture.cpp"
#include "spawner.cpp"
#include "table_page.cpp"
#include "transport.cpp"
#include "widgets.cpp"
// NOLINTEND(bugprone-suspicious-include)
