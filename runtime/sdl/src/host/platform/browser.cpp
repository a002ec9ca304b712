// A page must never block. Emscripten's Asyncify lets the functions here seem to: it puts the
// call stack aside, returns to the browser, and goes on from the same place when they are done.

#include "platform.hpp"

#include <emscripten.h>

// clang-format off
EM_JS_DEPS(kiln_browser, "$FS,$IDBFS,$UTF8ToString");

EM_ASYNC_JS(void, kiln_animation_frame, (), { await new Promise(requestAnimationFrame); });

EM_JS(bool, kiln_has_webgl, (), { return !!document.createElement("canvas").getContext("webgl"); });

// The folder lives in memory, and `fsync` copies it to IndexedDB. IDBFS would make the database
// match the whole folder, and so undo what another tab has saved. Here only changes are written.
EM_ASYNC_JS(bool, kiln_mount_database, (const char* folder), {
  const path = UTF8ToString(folder);
  const call = (step, ...given) => new Promise((resolve, reject) => {
    step(...given, (error, value) => error ? reject(error) : resolve(value));
  });
  let stored;
  const storeChanges = async (mount) => {
    const local = await call(IDBFS.getLocalSet, mount);
    await call(IDBFS.reconcile, local, stored);
    stored.entries = local.entries;
  };
  const syncfs = (mount, populate, done) => {
    storeChanges(mount).then(() => done(), (error) => done(error || true));
  };
  try {
    FS.mkdirTree(path);
    const {mount} = FS.mount({...IDBFS, syncfs}, {}, path);
    stored = await call(IDBFS.getRemoteSet, mount);
    await call(IDBFS.reconcile, stored, {type: "local", entries: {}});
    return true;
  } catch (error) {
    console.warn(error);
    return false;
  }
});
// clang-format on

namespace kiln::detail {

Result<std::string> open_data_folder(const std::string& name) {
  std::string path = "/kiln/" + name;  // It names the database too, so it must never change.
  if (!kiln_mount_database(path.c_str())) return Error{"the browser gives this page no storage"};
  return path + '/';
}

// SDL's software renderer would fill only a corner of such a canvas.
bool can_draw_densely() { return kiln_has_webgl(); }

void await_frame(std::chrono::steady_clock::time_point /*earliest*/) { kiln_animation_frame(); }

}  // namespace kiln::detail
