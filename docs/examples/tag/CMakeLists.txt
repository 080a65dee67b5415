cmake_minimum_required(VERSION 3.22)
project(Tag LANGUAGES CXX)

find_package(Interlin REQUIRED)

add_executable(tag tag.cpp)
target_link_libraries(tag PRIVATE Interlin::tag)
