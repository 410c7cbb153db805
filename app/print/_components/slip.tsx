import type { ReactNode } from "react";
import type { ResultOf } from "@/app/_components/services/call-service";
import { hoursOf } from "@/app/campaigns/[campaignId]/today/_components/wording";
import { dayOf } from "@/lib/protocol/scheduling/wording";

export function Slip({
  subject,
  appointments,
  timeZone,
}: ResultOf<"listAppointments"> & { subject: string }): ReactNode {
  return (
    <>
      <p className="mt-2 text-base wrap-anywhere">
        Your code is <strong>{subject}</strong>. Please give it when you arrive.
      </p>
      {appointments.length > 0 ? (
        <table className="text-base">
          <thead>
            <tr>
              <th scope="col">Day</th>
              <th scope="col">Time</th>
              <th scope="col">Place</th>
            </tr>
          </thead>
          <tbody>
            {appointments.map((appointment) => (
              <tr key={appointment.startsAt.getTime()}>
                <td className="font-medium whitespace-nowrap">{dayOf(appointment.startsAt.getTime(), timeZone)}</td>
                <td className="whitespace-nowrap">{hoursOf(appointment, timeZone)}</td>
                <td className="wrap-anywhere">{appointment.station}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p className="mt-6 text-base font-medium">You have no appointment to come.</p>
      )}
      <p className="mt-6">
        Times are in {timeZone}. If you cannot come, please tell the lab as early as you can, because your later visits
        may have to move too.
      </p>
    </>
  );
}
