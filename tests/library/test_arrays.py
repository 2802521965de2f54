

def test_a_warning_about_an_array_names_its_first_row_and_counts_the_rows():
    with pytest.warns(gmcalc.InputWarning, match=r"^row 0: .* \(2 in all\)$"):
        gmcalc.remap(np.array([1.0, 2.0]), 0, 0, 1, 2)
