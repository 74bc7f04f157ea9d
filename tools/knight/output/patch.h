// Carries a change to a source text over to the file that the text came from.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace knight {

// From a text to that text with a few lines changed. The first is the file as read_text gives it, or the text
// of one of its excerpts.
using Rewrites = std::map<std::string, std::string>;

// One unified diff, which `patch FILE` applies. Fails if the file no longer holds those texts.
std::string in_users_file(const std::filesystem::path& file, const Rewrites& rewrites);

}  // namespace knight
