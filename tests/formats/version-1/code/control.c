// @req CTL-1, CTL-3
void shut_off(void) {}

/* @req: CTL-1 */
TEST(Burner, ShutsOff) {}
