// Matchers stand only inside checks, which gtest.h leaves out.
#pragma once

#include <gtest/gtest.h>
