// Carries a change to a source text over to the file that the text came from.
#pragma once

#include <filesystem>
#include <string>

namespace knight {

// A unified diff that `patch FILE` applies. `before` is the file as read_text gives it, or the text of one of
// its excerpts; `after` is that with a few lines changed. Fails if the file no longer holds `before`.
std::string in_users_file(const std::filesystem::path& file, const std::string& before,
                          const std::string& after);

}  // namespace knight
