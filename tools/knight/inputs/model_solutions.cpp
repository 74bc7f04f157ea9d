#include "tools/knight/inputs/model_solutions.h"

#include "tools/knight/inputs/submissions.h"

namespace knight {

std::vector<ModelSolution> model_solutions(const Kit& kit, const Problem& problem) {
    std::vector<ModelSolution> models;
    for (const fs::path& folder :
         {problem.reference.parent_path(), problem.reference.parent_path() / "wrong"}) {
        if (!fs::is_directory(folder)) continue;
        for (const fs::path& file : sources_in(kit, folder)) {
            ModelSolution model{read_source(kit, file)};
            if (folder != problem.reference.parent_path()) model.verdict = "WA";
            const std::string label =
                model.source.language->settings.get<std::string>("comment") + " Expected:";
            for (const std::string& line : split(model.source.text, '\n')) {
                if (!line.starts_with(label)) continue;
                const Strings words = split(trim(std::string_view(line).substr(label.size())), ' ');
                if (!words.empty()) model.verdict = words[0];
                if (words.size() > 1) model.mistake = words[1];
            }
            models.push_back(model);
        }
    }
    return models;
}

Source plainest_model(const Kit& kit, const Problem& problem, const Language* language) {
    std::vector<ModelSolution> models = model_solutions(kit, problem);
    const Language* usual = kit.language_of(problem.reference);
    const auto rank = [&](const ModelSolution& model) {
        return std::tuple(model.verdict != "AC", model.source.language != language,
                          model.source.language != usual, model.source.path == problem.reference);
    };
    return models.empty() ? read_source(kit, problem.reference)
                          : std::ranges::min_element(models, {}, rank)->source;
}

}  // namespace knight
