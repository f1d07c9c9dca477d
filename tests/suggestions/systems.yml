# Model-written systems with model-labelled pairs. "2-1" has 2 as its source and 1 as its target.
greenhouse:
  requirements:
    1: The climate station shall measure the air humidity in each bay.
    2: When the air humidity exceeds 85 %, the greenhouse controller shall open the roof vents.
    3: The greenhouse controller shall estimate the daily water demand of each crop.
    4: The irrigation unit shall deliver the estimated water demand before sunrise.
    5: The grower shall be able to define a lighting schedule.
    6: The greenhouse controller shall switch the lamps according to the lighting schedule.
    7: The greenhouse controller shall protect the plants from frost.
    8: The boiler PLC shall circulate water at 60 °C through the floor pipes to keep the beds above freezing.
    9: If a pump fails, the greenhouse controller shall alert the grower.
    10: The pump failure alert shall be a text message that names the pump and the bay.
    11: The roof vents shall stay closed at all times, whatever the humidity.
    12: The roof vents shall be opened whenever humidity rises above 85 %.
    13: The greenhouse controller shall log every dose of fertiliser.
    14: The monthly report shall total the logged fertiliser doses per crop.
    15: Each fertiliser log entry shall contain the time, the product and the volume.
    16: The greenhouse controller shall detect pump failures.
    17: The motor monitor shall recognise a stalled pump by comparing its current with a stored profile.
    18: The control cabinet shall be lockable.
    19: The touch panel shall be readable in direct sunlight.
  requires: 2-1 4-3 6-5 14-13 9-16 12-1
  implements: 8-7 17-16
  details: 10-9 15-13
  conflicts: 11-2
  similar: 12-2
  none: 1-3 4-6 7-9 10-15 8-17 18-19 2-6 13-16 5-14 4-8 3-13 11-18 1-7 6-19 9-13 4-16 10-14 2-7
hospital infusion:
  requirements:
    1: The pump shall read the barcode on the drug bag.
    2: The pump shall check the scanned drug against the patient's prescription.
    3: The pump shall download the prescription from the pharmacy server.
    4: When air is detected in the line, the pump shall stop the infusion.
    5: The pump shall detect air bubbles in the line.
    6: The line sensor shall find bubbles by sending 2 MHz ultrasound pulses across the tube.
    7: When the bag is nearly empty, the pump shall sound an alarm.
    8: The near-empty alarm shall consist of two beeps repeated every 30 s.
    9: The pump shall track the volume infused.
    10: The screen shall show the remaining time, calculated from the volume infused.
    11: An infusion in progress shall not be stopped except by a nurse.
    12: Air in the line shall cause the infusion to halt.
    13: The pump shall prevent unauthorised changes to the dose.
    14: The keypad firmware shall demand a six-digit PIN before it accepts a new dose.
    15: The pump shall keep a history of alarms.
    16: A biomedical engineer shall be able to export the alarm history over USB.
    17: The alarm history shall hold at least 5,000 entries, each with a time stamp.
    18: The housing shall withstand cleaning with alcohol.
    19: The pump shall run for 8 h on its battery.
  requires: 2-1 2-3 4-5 10-9 16-15 12-5
  implements: 6-5 14-13
  details: 8-7 17-15
  conflicts: 11-4
  similar: 12-4
  none: 1-5 3-9 8-17 6-14 18-19 7-13 10-16 1-7 4-19 2-15 9-13 3-16 8-10 11-18 5-9 14-8 12-7 19-9
warehouse robots:
  requirements:
    1: The fleet manager shall assign each pick order to a robot.
    2: The robot shall drive to the shelf named in its assigned order.
    3: The robot shall determine its position in the warehouse.
    4: The navigation computer shall match lidar scans to the stored floor map with a particle filter to locate the robot.
    5: The supervisor console shall plot the position of every robot on a map.
    6: When its charge falls below 20 %, the robot shall return to a charging dock.
    7: The robot shall monitor the state of charge of its battery.
    8: A robot with less than 20 % charge shall go back to a dock.
    9: The robot shall avoid collisions with people.
    10: The safety scanner shall cut the drive power through a dual-channel relay when a person enters the 1 m protective field.
    11: Before it moves off, the robot shall give a warning signal.
    12: The warning signal shall last 2 s and combine a blue light with a chime.
    13: The robot shall complete its current order before charging, regardless of its charge level.
    14: The robot shall weigh each tote that it lifts.
    15: If the measured weight of a tote exceeds 30 kg, the robot shall reject the tote.
    16: The fleet manager shall produce a shift report.
    17: The shift report shall list the orders completed and the idle time of each robot.
    18: At the end of each shift, the fleet manager shall email the shift report to the site lead.
    19: The robot shall fit through a door 900 mm wide.
  requires: 2-1 5-3 6-7 15-14 18-16 8-7 2-3
  implements: 4-3 10-9
  details: 12-11 17-16
  conflicts: 13-6
  similar: 8-6
  none: 1-7 3-14 9-19 12-17 4-10 5-18 11-15 2-12 7-14 1-16 6-11 19-3 13-15 9-16 8-14 10-17 5-7 15-19
online library:
  requirements:
    1: The portal shall let a member reserve a book.
    2: When a reserved book is returned, the portal shall notify the member who is first in the queue.
    3: The portal shall record the due date of each loan.
    4: The portal shall charge a fine for each day after the due date.
    5: The fine shall be 20 cents a day, up to the price of the book.
    6: The portal shall let visitors search the catalogue.
    7: The search service shall keep an inverted index of titles and authors in Elasticsearch to answer catalogue queries.
    8: Search results shall be ordered by relevance, 20 to a page.
    9: The portal shall keep members' passwords secret.
    10: The account service shall hash each password using Argon2id with a random salt.
    11: The portal shall suspend a member whose unpaid fines exceed 10 euros.
    12: Members who owe more than 10 euros in fines shall be blocked.
    13: The portal shall never charge members any fee or fine.
    14: The portal shall collect ratings from readers.
    15: The book page shall show the average of the collected ratings.
    16: The portal shall be available 99.5 % of the time.
    17: The portal shall import new titles from the national bibliography every week.
    18: When an import fails, the portal shall inform the librarian.
  requires: 2-1 4-3 11-4 15-14 18-17
  implements: 7-6 10-9
  details: 5-4 8-6
  conflicts: 13-4
  similar: 12-11
  none: 1-6 3-14 9-11 7-10 5-8 16-17 2-18 1-9 15-8 12-14 13-16 3-17 6-14 2-4 10-12 15-1 16-18
lift:
  requirements:
    1: The lift controller shall register landing calls.
    2: The lift controller shall send the nearest idle car to each registered call.
    3: The car shall measure its load.
    4: While the load exceeds the rated load, the lift controller shall hold the doors open.
    5: The load cell amplifier shall derive the car load from four strain gauges under the floor.
    6: When the car arrives at a floor, the lift shall announce the floor.
    7: The floor announcement shall be spoken in English and French at 65 dB.
    8: When the fire alarm is active, the lift shall return to the ground floor.
    9: On a fire alarm, the car shall be recalled to the ground floor.
    10: The doors shall close 5 s after opening under all circumstances.
    11: The lift shall let trapped passengers call for help.
    12: The emergency dialler shall place a VoLTE call to the service centre when the bell button is held for 3 s.
    13: The lift controller shall count the trips of each car.
    14: When the trip count reaches 100,000, the lift controller shall request maintenance.
    15: The maintenance request shall include the car number and the date of the last service.
    16: The car lighting shall provide at least 100 lux.
    17: The lift shall receive the fire alarm signal from the building.
    18: The handrail shall be made of stainless steel.
  requires: 2-1 4-3 14-13 8-17 9-17
  implements: 5-3 12-11
  details: 7-6 15-14
  conflicts: 10-4
  similar: 9-8
  none: 1-13 3-16 7-15 5-12 6-8 16-18 2-14 11-17 4-6 10-18 1-11 9-13 3-13 7-16 12-15 2-4 10-6
satellite:
  requirements:
    1: The spacecraft shall determine its attitude.
    2: The star tracker shall identify star patterns against an onboard catalogue to output an attitude quaternion.
    3: The spacecraft shall point the antenna at the ground station using the determined attitude.
    4: The payload shall capture images of commanded targets.
    5: The data handling unit shall compress the captured images.
    6: During a ground pass, the spacecraft shall downlink the compressed images.
    7: Each image shall cover 20 km by 20 km in four spectral bands.
    8: If the battery voltage drops below 24 V, the spacecraft shall enter safe mode.
    9: A battery voltage under 24 V shall put the spacecraft into safe mode.
    10: While in safe mode, the spacecraft shall switch off the payload.
    11: The payload shall remain powered in every mode.
    12: The spacecraft shall accept commands only from authorised operators.
    13: The command decoder shall verify an AES-CMAC tag on every uplinked frame and discard frames that fail.
    14: The spacecraft shall transmit a beacon.
    15: The beacon shall be sent every 30 s and carry the call sign and the bus temperature.
    16: The power unit shall sample the battery voltage once a second.
    17: The structure shall survive launch loads of 12 g.
    18: The spacecraft shall leave its orbit within 5 years of the end of the mission.
  requires: 3-1 5-4 6-5 10-8 8-16 9-16
  implements: 2-1 13-12
  details: 7-4 15-14
  conflicts: 11-10
  similar: 9-8
  none: 1-14 2-13 7-15 17-18 4-12 5-16 3-8 6-10 11-17 1-18 14-12 9-4 16-15 2-7 3-18 13-5 6-17
smart meter:
  requirements:
    1: The meter shall record energy consumption every 15 minutes.
    2: The head-end shall collect the recorded consumption once a day.
    3: The billing system shall calculate the monthly bill from the collected readings.
    4: The bill shall itemise the energy used in each tariff period and the taxes.
    5: The meter shall detect tampering.
    6: A Hall sensor shall flag external magnetic fields above 200 mT as a tamper attempt.
    7: When tampering is detected, the meter shall send an alert to the utility.
    8: The tamper alert shall give the meter's serial number and the kind of tampering.
    9: When prepaid credit runs out, the meter shall disconnect the supply.
    10: The supply shall be cut off once the prepaid balance is exhausted.
    11: The meter shall not disconnect the supply of a household for any reason.
    12: The customer shall be able to top up prepaid credit online.
    13: After a top-up, the meter shall display the new balance.
    14: The meter shall keep accurate time.
    15: The communication module shall synchronise the clock with an NTP server every 6 hours.
    16: The enclosure shall be rated IP54.
    17: The utility shall be able to upload new firmware to the meter.
    18: The meter shall install uploaded firmware between 02:00 and 04:00.
  requires: 2-1 3-2 7-5 13-12 18-17
  implements: 6-5 15-14
  details: 4-3 8-7
  conflicts: 11-9
  similar: 10-9
  none: 1-5 4-8 6-15 16-17 7-9 2-18 12-17 13-14 3-10 11-16 1-17 5-14 8-13 3-7 15-2 9-18 4-12
video meetings:
  requirements:
    1: The application shall let a host schedule a meeting.
    2: Ten minutes before a scheduled meeting, the application shall remind the invitees.
    3: The reminder shall show the title of the meeting and a link to join.
    4: The application shall record a meeting at the host's request.
    5: The application shall generate a transcript from each recording.
    6: Participants shall be able to search the transcript.
    7: The application shall suppress background noise.
    8: The audio engine shall pass microphone samples through a recurrent neural network that removes non-speech sound.
    9: The application shall mute participants when they join.
    10: Participants shall enter a meeting with their microphone muted.
    11: A participant's microphone shall always be live on joining.
    12: The application shall measure the available bandwidth.
    13: When the bandwidth falls below 500 kbit/s, the application shall lower the video resolution.
    14: The application shall keep the content of meetings confidential.
    15: The media server shall encrypt all streams with DTLS-SRTP.
    16: Recordings shall be MP4 files at 720p.
    17: The application shall run on Windows, macOS and Linux.
    18: The application shall offer a dark colour theme.
  requires: 2-1 5-4 6-5 13-12
  implements: 8-7 15-14
  details: 3-2 16-4
  conflicts: 11-9
  similar: 10-9
  none: 1-12 3-16 8-15 17-18 7-13 6-9 2-5 14-18 4-17 12-7 10-3 1-14 13-16 11-6 15-12 5-18
train doors:
  requirements:
    1: The train shall sense its speed.
    2: While the speed is above 3 km/h, the door system shall keep the doors locked.
    3: The driver shall be able to release the doors on the platform side.
    4: When a passenger presses the button of a released door, the door system shall open that door.
    5: The door system shall detect obstacles between the leaves.
    6: The door drive shall watch the motor current and treat a rise of 20 % as an obstruction.
    7: If an obstacle is detected, the door system shall reopen the door.
    8: A door that meets an obstacle shall open again.
    9: Before closing, the door system shall warn the passengers.
    10: The closing warning shall be a pulsed tone of 1.9 kHz lasting 3 s.
    11: Once it has begun to close, a door shall not reopen.
    12: The door system shall store its faults.
    13: The depot laptop shall read out the stored faults.
    14: Each stored fault shall comprise a code, the door number and the mileage.
    15: The door glass shall be laminated.
    16: The train shall inhibit traction unless all doors are proved closed.
    17: The door system shall prove each door closed.
    18: Two limit switches wired in series shall signal the closed position of the leaves on a hardwired loop.
  requires: 2-1 4-3 7-5 13-12 16-17 8-5
  implements: 6-5 18-17
  details: 10-9 14-12
  conflicts: 11-7
  similar: 8-7
  none: 1-12 3-15 10-14 6-18 9-13 15-16 2-10 5-12 4-14 1-9 17-13 3-6 15-7 16-9 8-13 2-12 1-5 18-10
food delivery:
  requirements:
    1: The app shall obtain the courier's location every 10 s.
    2: The app shall predict the arrival time from the courier's location.
    3: If the predicted arrival slips by more than 10 minutes, the app shall offer the customer a voucher.
    4: The voucher shall be worth 5 euros and be valid for 30 days.
    5: A restaurant shall be able to publish its menu.
    6: The app shall let a customer order dishes from a published menu.
    7: The app shall match each order with a courier.
    8: The dispatch engine shall solve a bipartite assignment over open orders and free couriers using the Hungarian algorithm.
    9: A customer shall be able to cancel an order until it is picked up.
    10: An order shall be final as soon as the restaurant accepts it and cannot be cancelled afterwards.
    11: After delivery, the app shall ask the customer for a rating.
    12: Customers shall be prompted to rate their order once it has been delivered.
    13: The app shall rank restaurants by their average rating.
    14: The app shall hide customers' phone numbers from couriers.
    15: The telephony proxy shall route calls between the parties through a temporary virtual number.
    16: The app shall start within 2 s.
    17: The app shall issue an invoice for each order.
    18: The invoice shall be a PDF that shows VAT separately.
  requires: 2-1 3-2 6-5 13-11 9-6
  implements: 8-7 15-14
  details: 4-3 18-17
  conflicts: 10-9
  similar: 12-11
  none: 1-14 4-18 8-15 16-17 5-13 2-16 7-11 9-14 3-17 1-5 12-18 6-16 10-4 13-2 7-14 15-1
wind turbine:
  requirements:
    1: The nacelle anemometer shall measure the wind speed and direction.
    2: The turbine shall yaw towards the measured wind direction.
    3: When the wind speed exceeds 25 m/s, the turbine shall shut down.
    4: Winds above 25 m/s shall lead to a shutdown of the turbine.
    5: The turbine shall keep generating at any wind speed.
    6: The turbine shall limit its rotor speed.
    7: The pitch drives shall turn the blades towards feather under PI control to hold the rotor at 14 rpm.
    8: The turbine shall detect ice on the blades.
    9: The condition monitor shall infer icing from a shift in the blades' natural frequency, measured with fibre-optic accelerometers.
    10: While ice is present, the turbine shall heat the blades.
    11: The turbine shall report its status to the control room.
    12: The status report shall follow IEC 61400-25 and give power, wind and active alarms.
    13: The turbine shall meter the energy that it exports.
    14: The owner's portal shall chart the metered energy by day.
    15: At night, the turbine shall show an aviation light.
    16: The aviation light shall flash red 30 times a minute.
    17: The tower shall have a service lift.
    18: The gearbox shall last 20 years.
  requires: 2-1 3-1 10-8 14-13 4-1
  implements: 7-6 9-8
  details: 12-11 16-15
  conflicts: 5-3
  similar: 4-3
  none: 17-18 6-8 11-13 12-16 7-9 2-15 10-14 1-17 3-15 6-18 13-8 5-16 14-12 2-10 11-6 4-17
hotel:
  requirements:
    1: The booking system shall record the arrival date of each guest.
    2: On the day before the recorded arrival date, the booking system shall send the guest a check-in link.
    3: The booking system shall allocate a room to each reservation.
    4: At check-in, the kiosk shall encode a key card for the allocated room.
    5: The key card shall expire at noon on the day of departure.
    6: The room shall sense whether it is occupied.
    7: The ceiling unit shall infer occupancy by combining a passive infrared detector with the door contact.
    8: When a room has been unoccupied for 30 minutes, the building system shall switch off the air conditioning.
    9: The air conditioning shall run continuously in every room, occupied or not.
    10: Air conditioning shall be turned off in rooms that have been empty for 30 minutes.
    11: Housekeeping staff shall be able to mark a room as cleaned.
    12: The front desk screen shall highlight the rooms marked as cleaned.
    13: The booking system shall prevent double bookings.
    14: The reservation database shall enforce an exclusion constraint on room and date range so that two bookings cannot overlap.
    15: At check-out, the booking system shall print a folio.
    16: The folio shall itemise room charges, minibar items and city tax.
    17: The booking system shall support prices in three currencies.
    18: The kiosk shall be usable from a wheelchair.
  requires: 2-1 4-3 8-6 12-11 10-6
  implements: 7-6 14-13
  details: 5-4 16-15
  conflicts: 9-8
  similar: 10-8
  none: 1-6 5-16 7-14 17-18 2-15 3-8 11-13 12-16 4-17 9-18 1-17 13-15 6-11 10-12 5-2 3-17
drone:
  requirements:
    1: The drone shall estimate its remaining flight time.
    2: When the remaining flight time equals the time needed to fly home, the drone shall return to the launch point.
    3: The drone shall save the launch point at take-off.
    4: The pilot shall be able to draw a geofence on the map.
    5: If the drone reaches the geofence, it shall hover.
    6: The drone shall stop and hold its position on reaching the geofence boundary.
    7: The drone shall follow the pilot's stick inputs without exception, even beyond the geofence.
    8: The drone shall keep the camera image steady.
    9: The gimbal controller shall counter airframe motion with three brushless motors driven from a 1 kHz gyro loop.
    10: The drone shall broadcast a remote identification message.
    11: The remote identification message shall contain the operator number, the position and the height.
    12: The drone shall take photographs at set intervals.
    13: The ground software shall stitch the photographs into a map.
    14: Photographs shall have at least 20 megapixels and a GPS tag.
    15: The drone shall weigh less than 900 g.
    16: The drone shall avoid obstacles.
    17: The vision processor shall build a depth map from the stereo cameras to steer around obstacles.
    18: The propellers shall be replaceable without tools.
  requires: 2-1 2-3 5-4 13-12 6-4
  implements: 9-8 17-16
  details: 11-10 14-12
  conflicts: 7-5
  similar: 6-5
  none: 1-10 11-14 9-17 15-18 3-12 8-16 4-13 2-15 10-16 1-8 18-9 5-11 12-16 3-15 6-14 7-18
payroll:
  requirements:
    1: Employees shall be able to submit timesheets.
    2: A manager shall be able to approve a submitted timesheet.
    3: The payroll system shall calculate gross pay from the approved hours.
    4: The payroll system shall deduct income tax from the gross pay.
    5: The payroll system shall issue a payslip to each employee.
    6: Each payslip shall show the gross pay, the deductions and the net pay.
    7: The payroll system shall pay salaries into employees' bank accounts.
    8: The payment adapter shall send an ISO 20022 credit transfer file to the bank over SFTP.
    9: Timesheets shall be locked on the 25th of the month.
    10: After the 25th of each month, no timesheet shall be editable.
    11: Employees shall be able to edit their timesheets at any time.
    12: The payroll system shall keep an audit trail of changes to pay rates.
    13: An auditor shall be able to filter the audit trail by date.
    14: An audit trail entry shall identify the user, the old rate and the new rate.
    15: The payroll system shall restrict salary data to authorised staff.
    16: The access layer shall apply row-level security policies based on the user's LDAP group.
    17: The payroll system shall finish a run for 10,000 employees within an hour.
    18: The payroll system shall be backed up nightly.
  requires: 2-1 3-2 4-3 13-12
  implements: 8-7 16-15
  details: 6-5 14-12
  conflicts: 11-9
  similar: 10-9
  none: 1-12 6-14 8-16 17-18 4-15 5-13 7-9 2-18 3-17 11-16 12-18 10-8 13-1 15-17 5-18
car park:
  requirements:
    1: The entry camera shall read the number plate of each arriving car.
    2: The car park system shall open the barrier for cars whose plate is on the season ticket list.
    3: The operator shall be able to maintain a list of season ticket holders.
    4: The car park system shall count the free spaces on each level.
    5: The roadside sign shall show the number of free spaces.
    6: When no space is free, the car park system shall keep the entry barrier down.
    7: The entry barrier shall be raised for every car, even when the car park is full.
    8: The car park system shall work out the parking fee from the duration of stay.
    9: The pay station shall accept payment of the fee by card or coins.
    10: The parking fee shall be 2 euros for each started hour.
    11: The car park system shall stop the barrier from striking a car.
    12: An induction loop under the boom shall hold the motor relay open while metal is above it.
    13: The car park system shall monitor the carbon monoxide concentration.
    14: If carbon monoxide exceeds 30 ppm, the car park system shall start the fans.
    15: The fans shall be switched on at a carbon monoxide level above 30 ppm.
    16: After payment, the pay station shall print a receipt.
    17: The receipt shall bear the entry time, the amount and the tax number.
    18: Bay sensors shall report occupancy over LoRaWAN so that free spaces can be counted.
    19: Stairwells shall be lit at all hours.
  requires: 2-1 2-3 5-4 6-4 9-8 14-13 16-9 15-13
  implements: 12-11 18-4
  details: 10-8 17-16
  conflicts: 7-6
  similar: 15-14
  none: 1-13 10-17 12-18 19-14 5-9 3-8 11-4 16-2 13-4 7-19 1-16 3-15 5-17 8-13 11-14 6-10 2-12
exam platform:
  requirements:
    1: A teacher shall be able to create an exam from the question bank.
    2: The platform shall present the questions of an exam in random order.
    3: The platform shall save a student's answers every 30 s.
    4: After a lost connection, the platform shall restore the saved answers.
    5: The platform shall grade multiple-choice answers automatically.
    6: Once an exam is graded, the platform shall publish the results to the students.
    7: The published result shall comprise the score, the grade and the class average.
    8: The platform shall verify the identity of each student.
    9: The proctoring module shall compare a webcam photo with the student's ID card using face embeddings.
    10: When the time limit expires, the platform shall submit the exam.
    11: An exam shall be handed in automatically at the end of its time limit.
    12: An exam shall be submitted only when the student presses the submit button.
    13: The platform shall flag suspected plagiarism in essays.
    14: The text analyser shall compute MinHash fingerprints of essays and match them against earlier submissions.
    15: A teacher shall be able to review the flagged essays.
    16: The platform shall support 5,000 simultaneous students.
    17: The platform shall work with screen readers.
    18: A plagiarism flag shall cite the matching passages and their source.
  requires: 2-1 4-3 6-5 15-13
  implements: 9-8 14-13
  details: 7-6 18-13
  conflicts: 12-10
  similar: 11-10
  none: 16-17 9-14 7-18 3-8 1-15 2-16 5-13 4-17 8-6 10-13 3-16 11-9 2-8 4-7 1-17 12-18
refrigerated truck:
  requirements:
    1: The reefer unit shall measure the cargo temperature at two points.
    2: The reefer unit shall hold the cargo temperature within 1 °C of the setpoint.
    3: The inverter shall vary the compressor speed with a PID loop to regulate the temperature.
    4: The dispatcher shall be able to change the setpoint remotely.
    5: The reefer unit shall log the temperature every 5 minutes.
    6: On delivery, the driver's tablet shall print the temperature log.
    7: The reefer unit shall detect an open cargo door.
    8: While a cargo door is open, the reefer unit shall pause the evaporator fans.
    9: The evaporator fans shall run without interruption during a trip.
    10: Opening a cargo door shall stop the evaporator fans.
    11: If the temperature leaves its range for 15 minutes, the reefer unit shall raise an alarm.
    12: The temperature alarm shall be delivered by SMS and repeated every 10 minutes.
    13: The reefer unit shall defrost the evaporator.
    14: A solenoid valve shall divert hot gas from the compressor into the evaporator coil to melt the ice.
    15: The reefer unit shall emit no more than 60 dB(A).
    16: The reefer unit shall report its fuel level.
    17: The fleet portal shall warn the dispatcher when the reported fuel level is below 10 %.
  requires: 2-1 5-1 6-5 8-7 11-1 17-16
  implements: 3-2 14-13
  details: 12-11
  conflicts: 9-8
  similar: 10-8
  none: 15-16 3-14 4-13 7-16 5-15 12-17 6-9 13-7 2-15 4-10 1-16 6-14 11-13 17-3 9-12
