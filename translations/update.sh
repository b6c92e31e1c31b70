#!/usr/bin/env bash
# Brings the catalogues up to date with the source, for Qt Linguist.
# With --check it changes nothing, and fails unless every string is translated.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")"

catalogues=(*.ts)
if [[ ${1:-} == --check ]]; then
    copies=$(mktemp -d)
    trap 'rm -r "$copies"' EXIT
    cp "${catalogues[@]}" "$copies"
    catalogues=("$copies"/*.ts)
fi
PATH=/usr/lib/qt6/bin:/usr/lib64/qt6/bin:$PATH "${LUPDATE:-lupdate}" -silent -no-obsolete -locations none -I .. \
    -tr-function-alias tr+=trText,translate+=translatable,Q_DECLARE_TR_FUNCTIONS+=DECLARE_TR_TEXT \
    ../app ../bridge ../ui -ts "${catalogues[@]}"

[[ ${1:-} == --check ]] || exit 0
# shellcheck disable=SC2016 # The dollars are Perl's.
perl -0777 -ne '
    sub slots { join " ", sort($_[0] =~ /%\d/g) }
    $ARGV =~ s{.*/}{};
    $bad = 1, print "$ARGV: no strings\n" unless /<source>/;
    while (m{<source>(.*?)</source>.*?<translation([^>]*)>(.*?)</translation>}gs) {
        my ($source, $state, $text) = ($1, $2, $3);
        $bad = 1, print "$ARGV: untranslated: $source\n" if $state || $text eq "";
        $bad = 1, print "$ARGV: placeholders differ: $source\n" if $text ne "" && slots($source) ne slots($text);
    }
    END { $? = $bad ? 1 : 0 }' "${catalogues[@]}"
