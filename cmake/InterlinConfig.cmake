include(CMakeFindDependencyMacro)
find_dependency(hwy CONFIG)
find_dependency(TBB)

include(${CMAKE_CURRENT_LIST_DIR}/InterlinTargets.cmake)
