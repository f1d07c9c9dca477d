<testsuite>
  <testcase classname="Burner" name="ShutsOff"/>
  <testcase classname="Panel" name="Shows"><properties><property name="req" value="CTL-3"/></properties></testcase>
  <testcase classname="Dryer" name="test_sys_1_shuts_off"/>
</testsuite>
