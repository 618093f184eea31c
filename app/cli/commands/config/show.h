#pragma once

#include "core/workspace/context.h"

namespace cordon::cli {

void printSettings(const Context &context);
void printSettingsJson(const Context &context);

} // namespace cordon::cli
