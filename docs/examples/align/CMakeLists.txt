cmake_minimum_required(VERSION 3.22)
project(Align LANGUAGES CXX)

find_package(Interlin REQUIRED COMPONENTS align)

add_executable(align align.cpp)
target_link_libraries(align PRIVATE Interlin::align)
