<?xml version="1.0" encoding="UTF-8"?>
<!-- Written and labelled by a language model, for training only. -->
<DiscourseCorpus>
<Document id="written">
We sat by the river for a while.

It took a while to find the key.

After a while, the noise stopped.

The trip was well worth our while.

They while away the evenings with cards.

The cause of the fire is unknown.

Smoking can cause lung disease.

She gave her life to the cause.

The cashier emptied the till at closing time.

Farmers till the soil in early spring.

The water in the pond lay still.

Please keep still during the scan.

I have met him only once.

Take the tablets once a day.

The results have not yet been published.

The best is yet to come.

Arrange the chairs however you like.

The court found otherwise.

An otherwise healthy man presented with chest pain.

The landlord provided the furniture.

The report provided that information in an annex.

Each patient was given a placebo.

Two plus two makes four.

A driving licence is a plus.

The then prime minister refused to comment.

Prices have doubled since then.

The trial will begin two weeks hence.

The river is so cold in March.

I think so.

The licence is renewed, <DiscourseConnective sense="Contingency.Condition.Arg2-as-cond">provided that</DiscourseConnective> the fee is paid on time.

You may keep the deposit <DiscourseConnective sense="Contingency.Condition.Arg2-as-cond">provided</DiscourseConnective> the flat is left clean.

The lease continues <DiscourseConnective sense="Contingency.Condition.Arg2-as-cond">so long as</DiscourseConnective> the rent is paid.

The seller shall refund the price <DiscourseConnective sense="Contingency.Condition.Arg2-as-cond">in the event that</DiscourseConnective> the goods are lost.

The order stands <DiscourseConnective sense="Contingency.Negative-condition.Arg2-as-negcond">unless</DiscourseConnective> a party appeals within thirty days.

The statute binds employers, <DiscourseConnective sense="Comparison.Contrast">whereas</DiscourseConnective> the guidance merely advises them.

The notice was late. <DiscourseConnective sense="Contingency.Cause.Result">Accordingly</DiscourseConnective>, the claim is dismissed.

The witness was absent. <DiscourseConnective sense="Contingency.Cause.Result">Consequently</DiscourseConnective>, the hearing was adjourned.

He signed the deed, <DiscourseConnective sense="Contingency.Cause.Result">thereby</DiscourseConnective> waiving his right to appeal.

The dose is doubled for a week. <DiscourseConnective sense="Temporal.Asynchronous.Precedence">Thereafter</DiscourseConnective>, it is reduced gradually.

The sample was small. <DiscourseConnective sense="Comparison.Concession.Arg2-as-denier">Nonetheless</DiscourseConnective>, the effect was clear.

High doses raise blood pressure. <DiscourseConnective sense="Comparison.Contrast">Conversely</DiscourseConnective>, low doses reduce it.

The rash faded. <DiscourseConnective sense="Temporal.Synchronous">Meanwhile</DiscourseConnective>, the fever kept rising.

Stop taking the medicine <DiscourseConnective sense="Contingency.Condition.Arg2-as-cond">if</DiscourseConnective> your lips swell.

Shake the bottle <DiscourseConnective sense="Temporal.Asynchronous.Precedence">before</DiscourseConnective> measuring each dose.

Carry an inhaler <DiscourseConnective sense="Contingency.Condition.Arg2-as-cond">in case</DiscourseConnective> the wheezing returns.

The two forms are alike, <DiscourseConnective sense="Expansion.Exception.Arg2-as-except">except that</DiscourseConnective> one dissolves faster.

<DiscourseConnective sense="Temporal.Asynchronous.Succession">Once</DiscourseConnective> the wound has closed, the stitches can come out.

<DiscourseConnective sense="Contingency.Cause.Reason">Given that</DiscourseConnective> the kidneys clear the drug, the dose must be lowered.

<DiscourseConnective sense="Contingency.Cause.Reason">Now that</DiscourseConnective> the bridge is open, the ferry has stopped running.

She blushes <DiscourseConnective sense="Temporal.Synchronous">whenever</DiscourseConnective> someone praises her.
</Document>
</DiscourseCorpus>
