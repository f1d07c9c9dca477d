<testsuite><testcase name="closes"><properties><property name="article" value="SN3"/><property name="measured.SYS-1[time to close]" value="2.5 s"/></properties></testcase></testsuite>
