<worksheet><sheetData><row><c t="str"><v>Question</v></c><c t="str"><v>Answer</v></c></row><row><c t="str"><v>Half of 5?</v></c><c><v>2.5</v></c></row></sheetData></worksheet>
