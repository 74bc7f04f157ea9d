#include "tools/knight/export/zip.h"

#include <minizip/zip.h>

#include "judge/system/process.h"

namespace knight {
namespace {

// Older versions of minizip write a larger count wrongly.
constexpr size_t kMaxEntries = 0xFFFF;

bool add_entry(zipFile archive, const std::string& name, const std::string& content) {
    constexpr uLong kMadeOnUnix = 3 << 8;
    constexpr uLong kNameIsUtf8 = 1 << 11;
    constexpr int kMemoryLevel = 8;
    zip_fileinfo info{};
    info.tmz_date.tm_year = 1980;
    info.tmz_date.tm_mday = 1;
    info.external_fa = (name.ends_with('/') ? 040755UL : 0100644UL) << 16;
    return zipOpenNewFileInZip4(archive, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, kMemoryLevel, Z_DEFAULT_STRATEGY,
                                nullptr, 0, kMadeOnUnix, kNameIsUtf8) == ZIP_OK &&
           zipWriteInFileInZip(archive, content.data(), content.size()) == ZIP_OK &&
           zipCloseFileInZip(archive) == ZIP_OK;
}

}  // namespace

std::string zip_of(const Package& package) {
    // Folders are entries too: DOMjudge finds a submission in a folder by the folder's entry.
    std::map<std::string, std::string> entries;
    for (const auto& [file, content] : package) {
        entries[file.string()] = content;
        for (fs::path folder = file.parent_path(); !folder.empty(); folder = folder.parent_path())
            entries[folder.string() + "/"] = "";
    }
    if (entries.size() > kMaxEntries)
        fail("an archive holds at most {} files, not {}", kMaxEntries, entries.size());

    const TempFolder scratch;
    const fs::path file = scratch.path() / "package.zip";
    zipFile archive = zipOpen64(file.c_str(), APPEND_STATUS_CREATE);
    bool written = archive != nullptr;
    for (const auto& [name, content] : entries) written = written && add_entry(archive, name, content);
    if (zipClose(archive, nullptr) != ZIP_OK || !written) fail("cannot write {}", file.string());
    return read_bytes(file);
}

}  // namespace knight
