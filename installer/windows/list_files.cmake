# CPack runs this when the files are laid out. An upgrade and the uninstaller remove what the list
# names, and nothing else that the folder may hold.
set(top ${CPACK_TEMPORARY_DIRECTORY})
file(GLOB_RECURSE paths LIST_DIRECTORIES true RELATIVE ${top} ${top}/*)
list(SORT paths ORDER DESCENDING) # A folder then comes after all that is in it.
list(JOIN paths "\n" text)
string(REPLACE / \\ text "${text}")
file(WRITE ${top}/files.txt "${text}\n")
