use crate::program::run;

#[test]
fn the_last_line_is_the_total() {
    for (depth, total) in [("0", "1"), ("1", "20"), ("4", "197281")] {
        assert_eq!(run(&["perft", depth], "").stdout.lines().last(), Some(total));
    }
}
